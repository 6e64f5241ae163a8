import { heroIdOfSeat } from "../../shared/protocol/names.ts";
import { Episode, type Answer, type EpisodeSetup } from "./episode.ts";
import { MAX_LINE_LENGTH } from "./lines.ts";
import { RequestError, requestParser, type Request } from "./requests.ts";

const SEEDS = 2 ** 32;

/** The game as an environment. It answers each line of a request, and a refused one changes nothing. */
export class Environment {
  private readonly parse: (line: string) => Request;
  private episode: Episode | undefined;
  private nextSeed: number;

  /** `setup.seed` is that of the first reset that names none. Each later one takes the seed after the last. */
  constructor(private readonly setup: EpisodeSetup) {
    this.parse = requestParser(Array.from({ length: setup.agents }, (_, seat) => heroIdOfSeat(seat)));
    this.nextSeed = setup.seed;
  }

  /** `line` is undefined for one that was too long to keep. */
  answer(line: string | undefined): Answer | { error: string } {
    try {
      if (line === undefined) throw new RequestError(`a line may have ${MAX_LINE_LENGTH} characters at most`);
      const request = this.parse(line);
      return ("actions" in request ? this.step(request) : this.reset(request.seed)).answer();
    } catch (error) {
      if (error instanceof RequestError) return { error: error.message };
      throw error;
    }
  }

  private reset(seed = this.nextSeed): Episode {
    this.nextSeed = (seed + 1) % SEEDS;
    return (this.episode = new Episode({ ...this.setup, seed }));
  }

  private step({ actions }: Extract<Request, { actions: unknown }>): Episode {
    const { episode } = this;
    if (!episode || episode.isOver)
      throw new RequestError(`${episode ? "the run is over" : "no run has started"}: send {"reset": {}} first`);
    episode.step(actions);
    return episode;
  }
}
