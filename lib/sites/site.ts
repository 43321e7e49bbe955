export interface Site {
  /** The `source` of its events. */
  id: string;
  name: string;
  /** `*.example.com` is that host and all below it. */
  hosts: string[];
}
