/** Whether a date such as `2026-03-02` is in the calendar. `Date.parse` rolls 30 February over into March. */
export const isCalendarDate = (date: string): boolean => new Date(date).toJSON()?.startsWith(date) === true;

/** Whether a number, read as milliseconds, is a moment that a chat can be from: between 2001 and 5138. */
export const isChatTime = (at: number | null | undefined): at is number => at != null && at > 1e12 && at < 1e14;
