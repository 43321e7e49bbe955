/** `1:05` or `1:02:03` as seconds. Some languages write the colons as full stops. */
export function secondsOf(clock: string): number | undefined {
  const text = clock.trim();
  if (!/^\d{1,3}(?:[:.][0-5]\d){1,2}$/.test(text)) return undefined;
  return text.split(/[:.]/).reduce((seconds, part) => seconds * 60 + Number(part), 0);
}

export function clockOf(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}
