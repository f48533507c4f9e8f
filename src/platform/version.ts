import packageJson from '../../package.json' with { type: 'json' };

/** The build takes this in, so it is the version of the code that runs, whatever has been pulled since. */
export const VERSION: string = packageJson.version;
