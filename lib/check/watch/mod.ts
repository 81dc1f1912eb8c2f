// Looks for the phase in which a failing program first goes wrong. watcher.ts
// gets the program's grids on an input, compare.ts finds the first wrong one,
// and this file weighs what several inputs show. See docs/check.md.

import { type Scene, TOTAL_PHASE } from "../../core/scene.ts";
import type { Verdict } from "../run.ts";
import type { Failure, Tester } from "../tester.ts";
import type { WrongPhase } from "./compare.ts";
import { type WatchedRun, Watcher } from "./watcher.ts";

const WATCHED: Verdict[] = ["wrongAnswer", "crash", "neverEnds"];

/** A wrong phase that can be reported, with the input that shows it. */
export type WrongPhaseOn<Input> = WrongPhase & {
  input: Input;
  /** The program crashed or never ended, perhaps in the middle of the phase. */
  unfinished: boolean;
};

export type WatchFindings<Input> = {
  wrongPhase?: WrongPhaseOn<Input>;
  /** The function that the evidence singles out. */
  suspect?: string;
  /** Or else, words on where the cause of the wrong phase may lie. */
  otherCauses?: string;
  /** The last right scene that it held on the smallest failing input. */
  lastRight?: Scene;
  outOfTime: boolean;
};

/** `failures` is the first failure and then each simpler one. */
export async function watch<Input>(
  tester: Tester<Input>,
  failures: Failure<Input>[],
): Promise<WatchFindings<Input> | undefined> {
  const { watching } = tester.problem;
  const smallest = failures.at(-1)!;
  if (!watching || !WATCHED.includes(smallest.verdict)) return;
  const watcher = new Watcher(tester, watching, smallest);
  const byAnswers = async (
    lastRight?: Scene,
  ): Promise<WatchFindings<Input>> => {
    const suspect = await watcher.isolate();
    return { suspect, lastRight, outOfTime: watcher.outOfTime };
  };

  // The problem's own inputs tell the phase, since every phase changes much on them.
  const runs: WatchedRun<Input>[] = [];
  for (const input of watching.inputs()) runs.push(await watcher.follow(input));
  // If they show no grid, stop: on a tiny input, any table may match by chance.
  if (!runs.some(({ held, wrongPhase }) => held.length > 0 || wrongPhase)) {
    return byAnswers();
  }
  runs.push(await watcher.follow(failures[0].input));
  const byTime = timeOrder([...watching.phases, TOTAL_PHASE]);
  const earliest = runs.flatMap((run) => trustedPhase(run, runs) ?? [])
    .filter(({ besideIdlePhase }) => !besideIdlePhase).sort(byTime).at(0);

  const smallRun = await watcher.follow(smallest.input, earliest);
  const wrongPhase = phaseToShow(trustedPhase(smallRun, runs), earliest);
  if (!wrongPhase) return byAnswers(smallRun.held.at(-1));

  // The phase is to blame, unless an earlier one may have left it a hidden fault.
  const [first] = [earliest ?? wrongPhase, wrongPhase].sort(byTime);
  const otherCauses = watching.otherCauses(first.scene);
  const isCertain = !otherCauses && !first.unfinished;
  const suspect = isCertain ? first.scene.phase : undefined;
  return { wrongPhase, suspect, otherCauses, outOfTime: watcher.outOfTime };
}

/**
 * A run's wrong phase, if its answer is wrong too. One that is not confirmed may
 * be only two phases merged, which is no mistake. So it is trusted only if that
 * is ruled out, or if one of `runs` shows the program ending that phase by itself.
 */
function trustedPhase<Input>(
  { wrongPhase, input, answeredRight, didNotFinish = false }: WatchedRun<Input>,
  runs: WatchedRun<Input>[],
): WrongPhaseOn<Input> | undefined {
  if (!wrongPhase || answeredRight) return;
  const { confirmed, notMerged, scene } = wrongPhase;
  const endsByItself = runs.flatMap(({ held, wrongPhase }) =>
    wrongPhase?.confirmed ? [...held, wrongPhase.scene] : held
  ).some(({ phase }) => phase === scene.phase);
  if (!confirmed && !notMerged && !endsByItself) return;
  return { ...wrongPhase, input, unfinished: didNotFinish && !confirmed };
}

/** The smallest failing input is the easiest to read, if it tells the same story. */
function phaseToShow<Input>(
  small?: WrongPhaseOn<Input>,
  earliest?: WrongPhaseOn<Input>,
): WrongPhaseOn<Input> | undefined {
  if (!earliest) return small?.besideIdlePhase ? undefined : small;
  if (small?.scene.phase !== earliest.scene.phase) return earliest;
  // A small input may not take the phase through all of its lines.
  return { ...small, lines: earliest.lines };
}

/** Sorts by round and then by phase. In a tie, a confirmed one is first. */
function timeOrder(phases: string[]): (a: WrongPhase, b: WrongPhase) => number {
  return (a, b) =>
    a.scene.round - b.scene.round ||
    phases.indexOf(a.scene.phase) - phases.indexOf(b.scene.phase) ||
    Number(b.confirmed) - Number(a.confirmed);
}
