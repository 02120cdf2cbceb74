/** What the service worker knows of its release: each file's digest, by its path. */
export interface ReleaseFiles {
  /** Playing and editing need these, so the first visit stores them. */
  kept: Record<string, string>
  /** These are large, and only Build or the docs need them. */
  fetched: Record<string, string>
}
