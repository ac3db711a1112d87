import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** The answer to a question or, until that arrives, the last one. One question is open at a time. */
export function useAnswer<Question, Answer>(
  question: Question,
  ask: (question: Question) => Promise<Answer>,
): Answer | undefined {
  const key = JSON.stringify(question);
  const [held, setHeld] = useState<{ key: string; answer: Answer }>();
  const asking = useRef(false);
  useLayoutEffect(() => {
    if (asking.current || held?.key === key) return;
    asking.current = true;
    void ask(question).then((answer) => {
      asking.current = false;
      setHeld({ key, answer });
    });
  }, [key, held]);
  return held?.answer;
}
