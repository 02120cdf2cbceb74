/** Which games a comparison plays: the first one's seed, and how many. The command and the page offer the same. */
export const SEED_CHOICES = {
  seed: { least: 0, most: 1e9, usual: 1 },
  games: { least: 1, most: 1000, usual: 20 },
}

export type SeedChoice = Record<keyof typeof SEED_CHOICES, number>

export const USUAL_SEEDS: SeedChoice = { seed: SEED_CHOICES.seed.usual, games: SEED_CHOICES.games.usual }

export function seedsOf({ seed, games }: SeedChoice): number[] {
  return Array.from({ length: games }, (_, index) => seed + index)
}
