import { GAME_KEPT_DAYS, REPORT_KEPT_DAYS } from '@food-chain/rules-engine/documents';
import { expect, expectAccessible, test } from '../kit/browser.ts';

test('the privacy page says what is kept and for how long, in both languages', async ({ newPlayer }) => {
  const page = await newPlayer({ language: 'en', size: 'phone' });
  await page.goto('/privacy');
  await expect(page.getByText(`Games and their chat ${GAME_KEPT_DAYS} days`)).toBeVisible();
  await expect(page.getByText('reCAPTCHA')).toBeHidden();
  await expectAccessible(page);

  await page.getByRole('button', { name: '한국어' }).click();
  await expect(page.getByText(`신고 ${REPORT_KEPT_DAYS}일`)).toBeVisible();
});
