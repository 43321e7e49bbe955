export const MOUNT = "/sys/fs/baton";
