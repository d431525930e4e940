import { defineConfig } from '@playwright/test';
import pages from '../../playwright.config.ts';

export default defineConfig({ ...pages, testDir: '.', globalSetup: './serve-site.ts', workers: 1, timeout: 180_000 });
