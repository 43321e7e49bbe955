import type { BinaryObject } from "../events/event";
import { isoTime } from "../events/listing";
import { metadataFiles } from "./metadata";
import { blobFile, type FolderNode, folder } from "./node";
import type { Records } from "./records";

const objectFolder = ({ id, name, at, data }: BinaryObject): FolderNode =>
  folder(
    () => [
      ...metadataFiles(() => ({ title: name, id, name, mimeType: data.type, size: data.size, at: isoTime(at) }), at),
      ["data", blobFile(data, at)],
    ],
    { at },
  );

export const objectsFolder = (records: Records): FolderNode =>
  folder(() => [
    ["by-id", folder(async () => (await records.objects()).map((object) => [object.id, objectFolder(object)]))],
  ]);
