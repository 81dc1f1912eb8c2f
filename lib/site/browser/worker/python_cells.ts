// The worker's job for a lesson's Python cells.

import type { Grade } from "../../../grade/python/grade.ts";
import { gradePython } from "../../../grade/python/mod.ts";
import { RUNNER, type Source } from "../../../grade/python/runner.ts";
import { DISPLAY, show } from "../../../display/output.ts";
import { showPython } from "../../../grade/python/show.ts";
import { InputError } from "../../../input/error.ts";
import { exercisesOf } from "../../../problems/exercises.ts";
import { figuresOf } from "../../../problems/figures.ts";
import { say } from "../words.ts";
import { endCell, reply } from "./deno_shim.ts";
import type { JobFailure, PythonCell } from "./messages.ts";
import { pythonModule } from "./python.ts";

/** Runs the last of these cells, which may use those before it. */
export async function runPythonCell(
  cells: (PythonCell & { code: string })[],
): Promise<JobFailure | undefined> {
  reply({ output: { status: "" } });
  const { problem, name, kind, code } = cells.at(-1)!;
  const isInput = kind === "input";
  const figures = figuresOf(problem);
  const exercises = exercisesOf(problem);
  const { run } = pythonModule("runner", RUNNER);
  const sources = cells.map((cell) => cell.kind === "input" ? NO_CODE : cell);
  const lineOf = (place: Grade["place"]): Partial<JobFailure> => ({
    cell: sources.findIndex(({ name }) => name === place?.file),
    line: place?.line,
  });
  try {
    const notes: string[] = [];
    const source = isInput
      ? code
      : Deno.readTextFileSync(`../../data/${problem}-lesson.in`);
    const input = figures.problem.parse(source, {
      onNote: (note) => notes.push(note),
    });
    const {
      status,
      textAbovePicture: text,
      picture,
      place,
      printed,
      topLevel,
    } = await pastSyntaxErrors(
      sources,
      (sources) =>
        kind === "graded"
          ? gradePython(exercises, name, sources, run)
          : showPython(exercises, name, input, sources, run),
    );
    if (status === "syntaxError") return { error: text, ...lineOf(place) };

    const allPrinted = (topLevel?.printed ?? "") + (printed ?? "");
    if (allPrinted) reply({ output: { printed: allPrinted } });
    const stop = topLevel?.firstStop;
    const failure = stop && { error: stop.text, ...lineOf(stop.place) };
    // After a failed import, say, the grade would only hide the cause.
    if (topLevel?.error) return failure;

    if (place) reply({ output: { threw: { error: "", ...lineOf(place) } } });
    const ours = isInput
      ? [say().toCompare, figures.drawInput(input), figures.drawOverview(input)]
      : [];
    const parts = [...notes, text, picture?.(), ...ours];
    await show(...parts.filter(Boolean))[DISPLAY]();
    return failure;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message, line = 1 } = error;
    return { error: message, cell: cells.length - 1, line };
  } finally {
    endCell();
  }
}

const NO_CODE: Source = { name: "", code: "" };

/** A cell above that Python cannot read is left out, and blamed only if it is missed. */
async function pastSyntaxErrors(
  sources: Source[],
  judge: (sources: Source[]) => Promise<Grade>,
): Promise<Grade> {
  const grade = await judge(sources);
  const broken = sources.slice(0, -1)
    .find(({ name }) => name === grade.place?.file);
  if (grade.status !== "syntaxError" || !broken) return grade;
  const rest = sources.filter((source) => source !== broken);
  const without = await pastSyntaxErrors(rest, judge);
  const isMissed = broken.code.split(/[^\p{L}\d_]+/u)
    .some((word) => word === without.undefinedName);
  if (!isMissed) return without;
  const why = say().needsBroken(without.undefinedName!);
  return { ...grade, textAbovePicture: `${why}\n${grade.textAbovePicture}` };
}
