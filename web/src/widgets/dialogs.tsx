import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../language/words";
import { changed } from "../state/changes";
import { IconButton } from "./Icon";

interface Shown {
  title: string;
  content: () => ComponentChildren;
}

let shown: Shown | undefined;

// It takes the place of any other.
export function showDialog(title: string, content: () => ComponentChildren): void {
  shown = { title, content };
  changed();
}

export function closeDialog(): void {
  shown = undefined;
  changed();
}

export function confirm(question: string, verb: string, act: () => void): void {
  const agree = () => {
    closeDialog();
    act();
  };
  showDialog(question, () => (
    <div class="buttons">
      <button onClick={closeDialog}>{say("cancel")}</button>
      <button class="primary" autofocus onClick={agree}>
        {verb}
      </button>
    </div>
  ));
}

export function DialogPlace() {
  const element = useRef<HTMLDialogElement>(null);
  const current = shown;
  useLayoutEffect(() => {
    const dialog = element.current;
    if (current) dialog?.showModal();
    return () => dialog?.close();
  }, [current]);
  return (
    <dialog
      ref={element}
      aria-labelledby={current && "dialog-title"}
      onClose={({ currentTarget }) => {
        if (!currentTarget.open && shown === current) closeDialog();
      }}
      onClick={({ target }) => {
        if (target === element.current) closeDialog();
      }}
    >
      {current && (
        <div key={current} class="dialog-body">
          <h2 id="dialog-title">{current.title}</h2>
          {current.content()}
          <IconButton icon="close" label={say("close")} onClick={closeDialog} />
        </div>
      )}
    </dialog>
  );
}
