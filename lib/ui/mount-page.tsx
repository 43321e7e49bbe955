import { type ComponentChildren, type JSX, render } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { CloseButton } from "./close-button";
import { failureText, reasonText } from "./fault-text";
import { ownLanguage, t } from "./translate";
import "./tokens.css";
import "./base.css";

/** Without its hash, since the view that the hash names may be what breaks. */
const reload = (): void => location.replace(location.pathname + location.search);

function Broken({ error }: { error: unknown }): JSX.Element {
  return (
    <main class="broken">
      <div class="stack" role="alert">
        <h1>{t("brokenTitle")}</h1>
        <p>{t("brokenText")}</p>
        <p class="small muted" dir="auto">
          {reasonText(error)}
        </p>
        <button type="button" class="primary" onClick={reload}>
          {t("reload")}
        </button>
      </div>
    </main>
  );
}

/** Shows what went wrong, whether in drawing the page or in something that the user asked for. */
function Failures({ children }: { children: ComponentChildren }): JSX.Element {
  const [broken] = useErrorBoundary();
  const [failed, setFailed] = useState<unknown>();
  useEffect(() => addEventListener("unhandledrejection", (event) => setFailed(event.reason)), []);
  if (broken !== undefined) return <Broken error={broken} />;
  return (
    <>
      {children}
      {failed !== undefined && (
        <div class="notice danger row failure" role="alert">
          <p class="grow">{failureText(failed)}</p>
          <CloseButton onClick={() => setFailed(undefined)} />
        </div>
      )}
    </>
  );
}

/** Never give it a thread's or a chat's title: the browser's history would keep that after it is forgotten. */
export function nameDocument(name: string): void {
  document.title = t("pageTitle", name);
}

export function mountPage(page: JSX.Element): void {
  Object.assign(document.documentElement, ownLanguage());
  render(<Failures>{page}</Failures>, document.body);
}
