import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { say } from "../language/words";

export function QrCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3 });
    const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: dots.join("") };
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say("qrCode")}>
      <path d={path} />
    </svg>
  );
}

export function ShareLink({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const copy = () => {
    field.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain HTTP has no other way
    setCopied(document.execCommand("copy"));
  };
  return (
    <div class="share">
      <QrCode text={link} />
      <div class="row">
        <input ref={field} readOnly value={link} aria-label={say("link")} />
        <button onClick={copy}>{say(isCopied ? "copied" : "copy")}</button>
      </div>
    </div>
  );
}
