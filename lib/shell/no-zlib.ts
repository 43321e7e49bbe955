// just-bash imports node:zlib for gzip, which a browser doesn't have. The build puts this in its place.

function unavailable(): never {
  throw new Error("compression is not available in Wesh");
}

export const gunzipSync = unavailable;
export const gzipSync = unavailable;
export const constants = {};
