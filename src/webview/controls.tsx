// The only module that knows the toolkit, which is archived and may one day have to be replaced.
import {
  provideVSCodeDesignSystem,
  vsCodeButton,
  vsCodeDropdown,
  vsCodeOption,
  vsCodeTextField,
  type Dropdown as DropdownElement,
  type TextField as TextFieldElement,
} from '@vscode/webview-ui-toolkit';
import type { ComponentChildren, HTMLAttributes } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from './icons';

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeDropdown(), vsCodeOption(), vsCodeTextField());

declare module 'preact' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Preact offers no other way to declare an element.
  namespace JSX {
    interface IntrinsicElements {
      'vscode-button': HTMLAttributes<HTMLElement> & { appearance: 'primary' | 'secondary' | 'icon' };
      'vscode-dropdown': HTMLAttributes<DropdownElement>;
      'vscode-text-field': HTMLAttributes<TextFieldElement> & { placeholder: string };
      'vscode-option': HTMLAttributes<HTMLElement> & { value: string };
    }
  }
}

/** Matches the controls that use the arrow keys themselves. */
export const DROPDOWN = 'vscode-dropdown';
/** Matches the controls that take every key as text. */
export const TEXT_FIELD = 'vscode-text-field';
/** Matches the controls that the space bar presses. */
export const BUTTON = 'vscode-button, button';

export function Button({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <vscode-button appearance="secondary" aria-label={label} onClick={onClick}>
      {label}
    </vscode-button>
  );
}

export function IconButton(props: {
  icon: IconName;
  label: string;
  shortcut?: string;
  primary?: boolean;
  /** Present where the button is a switch. */
  pressed?: boolean;
  onClick(): void;
}) {
  const { icon, label, shortcut, primary, pressed, onClick } = props;
  const title = shortcut ? `${label} (${shortcut})` : label;
  // The toolkit's button does not tell a screen reader that it is pressed.
  if (pressed !== undefined) {
    return (
      <button class="switch" aria-pressed={pressed} aria-label={label} title={title} onClick={onClick}>
        <Icon name={icon} />
      </button>
    );
  }
  return (
    <vscode-button
      class="icon-button"
      appearance={primary ? 'primary' : 'icon'}
      aria-label={label}
      title={title}
      onClick={onClick}
    >
      <Icon name={icon} />
    </vscode-button>
  );
}

export function Dropdown(props: {
  label: string;
  options: ComponentChildren[];
  chosen: number;
  onChoose(index: number): void;
}) {
  const { label, options, chosen, onChoose } = props;
  const element = useRef<DropdownElement>(null);
  // The element chooses its first option when it joins the page, whatever it was told before.
  useEffect(() => {
    if (element.current) element.current.selectedIndex = chosen;
  }, [chosen]);
  return (
    <vscode-dropdown
      ref={element}
      aria-label={label}
      title={label}
      onChange={({ currentTarget }) => onChoose(currentTarget.selectedIndex)}
    >
      {options.map((option, index) => (
        <vscode-option key={index} value={String(index)}>
          {option}
        </vscode-option>
      ))}
    </vscode-dropdown>
  );
}

export function TextField(props: {
  name: string;
  label: string;
  hint: string;
  onText(text: string): void;
  onEnter(withShift: boolean): void;
}) {
  const { name, label, hint, onText, onEnter } = props;
  return (
    <vscode-text-field
      class={name}
      placeholder={label}
      title={hint}
      onInput={({ currentTarget }) => onText(currentTarget.value)}
      onKeyDown={({ key, shiftKey, currentTarget }) => {
        if (key === 'Enter') onEnter(shiftKey);
        if (key === 'Escape') currentTarget.blur();
      }}
    >
      {/* The element takes its name from its text, which the style sheet hides. */}
      {label}
    </vscode-text-field>
  );
}

/** Not the toolkit's, whose tabs keep the arrow keys that move the run. */
export function Tabs<Name extends string>(props: {
  label: string;
  names: readonly Name[];
  chosen: Name;
  onChoose(name: Name): void;
}) {
  const { label, names, chosen, onChoose } = props;
  return (
    <div class="tabs" role="tablist" aria-label={label}>
      {names.map((name) => (
        <button key={name} role="tab" aria-selected={name === chosen} onClick={() => onChoose(name)}>
          {name}
        </button>
      ))}
    </div>
  );
}
