/** A diagnostic's text, in which backticks mark words of the language. */
export function Prose({ text }: { text: string }) {
  return (
    <span>
      {text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}
    </span>
  );
}
