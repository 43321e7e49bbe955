import { Readable } from "node:stream";
import { expect, it } from "vitest";
import { textOf } from "@/companion/commands/input";

const read = (bytes) => textOf(Readable.from([bytes]));

it.each(["utf8", "utf16le"])("reads standard input that Windows saved as %s", async (encoding) => {
  expect(await read(Buffer.from("\ufeff保存先は\r\nNAS", encoding))).toBe("保存先は\nNAS");
});

it("refuses standard input in another encoding, which would be stored garbled", async () => {
  await expect(read(Buffer.from("95db91b690e6", "hex"))).rejects.toThrow("Save it as UTF-8");
});
