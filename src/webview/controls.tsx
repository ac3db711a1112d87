// The only module that knows the toolkit, which is archived and may one day have to be replaced.
import {
  provideVSCodeDesignSystem,
  vsCodeButton,
  vsCodeDropdown,
  vsCodeOption,
  type Dropdown as DropdownElement,
} from '@vscode/webview-ui-toolkit';
import type { ComponentChildren, HTMLAttributes } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from './icons';

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeDropdown(), vsCodeOption());

declare module 'preact' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Preact offers no other way to declare an element.
  namespace JSX {
    interface IntrinsicElements {
      'vscode-button': HTMLAttributes<HTMLElement> & { appearance: 'primary' | 'secondary' | 'icon' };
      'vscode-dropdown': HTMLAttributes<DropdownElement>;
      'vscode-option': HTMLAttributes<HTMLElement> & { value: string };
    }
  }
}

/** Matches the controls that use the arrow keys themselves. */
export const DROPDOWN = 'vscode-dropdown';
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
  onClick(): void;
}) {
  const { icon, label, shortcut, primary, onClick } = props;
  return (
    <vscode-button
      class="icon-button"
      appearance={primary ? 'primary' : 'icon'}
      aria-label={label}
      title={shortcut ? `${label} (${shortcut})` : label}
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
