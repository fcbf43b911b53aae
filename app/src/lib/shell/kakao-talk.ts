/** KakaoTalk opens links in a browser of its own, whose storage no other browser shares. */
export const isInKakaoTalk = (): boolean => /KAKAOTALK/i.test(navigator.userAgent);

/** An address that makes KakaoTalk open `url` in the phone's usual browser. */
export const outOfKakaoTalk = (url: string): string =>
  `kakaotalk://web/openExternal?url=${encodeURIComponent(url)}`;
