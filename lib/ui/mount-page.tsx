import { type ComponentChildren, type JSX, render } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { t } from "./translate";
import "./tokens.css";
import "./base.css";
import { messageOf } from "../text/error-message";

export { messageOf };

/** Shows what went wrong, whether in drawing the page or in something that the user asked for. */
function Failures({ children }: { children: ComponentChildren }): JSX.Element {
  const [broken] = useErrorBoundary();
  const [failed, setFailed] = useState<unknown>();
  useEffect(() => addEventListener("unhandledrejection", (event) => setFailed(event.reason)), []);
  const error = broken ?? failed;
  return (
    <>
      {error !== undefined && (
        <p class="notice danger failure" role="alert">
          {t("failure", messageOf(error))}
        </p>
      )}
      {broken === undefined && children}
    </>
  );
}

export function mountPage(page: JSX.Element): void {
  document.documentElement.lang = t("locale");
  render(<Failures>{page}</Failures>, document.body);
}
