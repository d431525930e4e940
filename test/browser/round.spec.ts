import { expect, test } from '@playwright/test';

test('a move in a round is played out in the sandbox, up to its verdict', async ({ page }) => {
  await page.goto('/kerberos/invent-it/');
  const sandbox = page.locator('[data-sandbox]').first();
  const round = page.getByRole('group', { name: 'Attack: How do you get in?' });

  await round.getByRole('button', { name: 'Say that you are alice' }).click();
  await expect(round).toContainText('Shut out.');
  await expect(sandbox).toContainText('mallory does not bring the right password');

  await round.getByRole('button', { name: 'Listen to the network' }).click();
  await expect(round).toContainText('You are in.');
  await expect(sandbox).toContainText('Every check passes, so the NameNode takes mallory for alice.');
});
