import type { ComponentType } from 'preact';
import type { Picture } from '../../practice/skill.ts';

/** A component whose code is fetched when it is first shown. Its props come as data. */
export type LatePart = () => Promise<{ default: ComponentType<never> }>;

export const PICTURES: Record<Picture['kind'], LatePart> = {
  values: () => import('./pictures/Values.tsx'),
  heaps: () => import('./pictures/Heaps.tsx'),
  bits: () => import('./pictures/Bits.tsx'),
  queen: () => import('./pictures/Queen.tsx'),
  stairs: () => import('./pictures/Stairs.tsx'),
  coins: () => import('./pictures/Coins.tsx'),
  tree: () => import('./pictures/Tree.tsx'),
  graph: () => import('./pictures/Graph.tsx'),
};

export const WORKED_STEPS: LatePart = () => import('./WorkedSteps.tsx');

export const SOLUTIONS: Record<string, LatePart> = {
  BalancingMove: () => import('../nim/BalancingMove.tsx'),
  EulerDigits: () => import('../euler/EulerDigits.tsx'),
  GrundyStepper: () => import('../grundy/GrundyStepper.tsx'),
  LabelStepper: () => import('../graphs/LabelStepper.tsx'),
  MexSet: () => import('../grundy/MexSet.tsx'),
  NimColumns: () => import('../nim/NimColumns.tsx'),
  PlayCoins: () => import('../boards/PlayCoins.tsx'),
  PlayStaircase: () => import('../boards/PlayStaircase.tsx'),
  RetrogradeStepper: () => import('../graphs/RetrogradeStepper.tsx'),
  SumMove: () => import('../sums/SumMove.tsx'),
  TreeStepper: () => import('../graphs/TreeStepper.tsx'),
  WindowStepper: () => import('../periods/WindowStepper.tsx'),
  WythoffVerdict: () => import('../boards/WythoffVerdict.tsx'),
};
