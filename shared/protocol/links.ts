/** Two enemies that die only together. One that is brought down rises again unless the other follows in time. */
export interface EnemyLink {
  readonly firstId: number;
  readonly secondId: number;
  /** The one that is down, or 0. It keeps its last HP, does nothing and cannot be hit. */
  readonly downId: number;
  /** The last beat on which a hit on its partner is in time. It rises as that beat's Good window closes. */
  readonly lastBeat: number;
}

interface HasLinks {
  readonly links?: readonly EnemyLink[] | undefined;
}

export const linkOf = ({ links }: HasLinks, enemyId: number): EnemyLink | undefined =>
  links?.find(({ firstId, secondId }) => firstId === enemyId || secondId === enemyId);

export const partnerIdOf = ({ firstId, secondId }: EnemyLink, enemyId: number): number =>
  enemyId === firstId ? secondId : firstId;

export const isToppled = (view: HasLinks, enemyId: number): boolean => linkOf(view, enemyId)?.downId === enemyId;
