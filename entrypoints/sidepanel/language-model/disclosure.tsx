import type { JSX } from "preact";
import { baseAddress, type Connection } from "@/lib/models/language/connect";
import { t } from "@/lib/ui/translate";

const THIS_COMPUTER = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

type Props = Omit<Connection, "model"> & { writesCrystals: boolean };

/** What turning a model on will send, and where. */
export function Disclosure({ api, address, writesCrystals }: Props): JSX.Element {
  if (api === "chrome") return <p class="notice small">{t("lmSendsNothing")}</p>;
  const base = baseAddress(address);
  const url = base ? new URL(base) : undefined;
  const isLocal = THIS_COMPUTER.test(url?.hostname ?? "");
  return (
    <p class="notice small">
      {t("lmSends", url?.host ?? t("lmTheServer"))} {writesCrystals && t("lmSendsCrystals")}{" "}
      {url && <b>{t(isLocal ? "lmSendsLocal" : "lmSendsRemote")}</b>}{" "}
      {!isLocal && url?.protocol === "http:" && <b>{t("lmSendsUnencrypted")}</b>}
    </p>
  );
}
