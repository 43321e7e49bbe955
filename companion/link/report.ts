import type { Filed, LinkRequest } from "../../lib/link/requests";
import type { Link } from "./link";
import { packetsOf } from "./packets";

type Report = Omit<LinkRequest & { type: "report" }, "type" | "repository">;

/** Files a report in the thread that it names, or else in the latest one of the repository that the agent works in. */
export async function fileReport(
  link: Link,
  report: Report,
  findRepository: () => Promise<string | undefined>,
): Promise<Filed> {
  const repository = report.thread ? undefined : await findRepository();
  const [latest] = repository ? await packetsOf(link, [`--repository=${repository}`]) : [];
  const thread = report.thread || latest?.threads[0]?.id;
  return link.ask({ type: "report", ...report, thread, repository: thread ? undefined : repository });
}
