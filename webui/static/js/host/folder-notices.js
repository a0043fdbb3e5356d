// What the host must know about the data folder.

export const FolderNotices = () => null;
