declare const textByFileName: Readonly<Record<string, string>>;
export default textByFileName;
