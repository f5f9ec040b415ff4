// The game's own time. Its unit is the second, or the day in a game whose frames last minutes.

const SECONDS_PER_DAY = 86400;
const USUAL_SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];

export class Clock {
  /** @param {Replay} replay */
  constructor(replay) {
    this.tickSeconds = replay.tick_seconds;
    this.countsDays = replay.tick_seconds * replay.frame_ticks >= 60;
    this.unit = this.countsDays ? "day" : "second";
    this.unitTicks = (this.countsDays ? SECONDS_PER_DAY : 1) / replay.tick_seconds;
    // A speed is how many units pass in a second of the watcher's time.
    const ownTicks = replay.frame_ticks * replay.frames_per_second;
    this.ownSpeed = Number((ownTicks / this.unitTicks).toPrecision(3));
    this.speeds = [...new Set([...USUAL_SPEEDS, this.ownSpeed])].sort((one, other) => one - other);
  }

  /** @param {number} speed */
  speedText(speed) {
    return this.countsDays ? `${speed} d/s` : `${speed}×`;
  }

  /**
   * "1:05.3", or "day 3, 14:00".
   * @param {number} tick
   */
  text(tick) {
    const seconds = tick * this.tickSeconds + 1e-6;
    const minutes = Math.floor(seconds / 60);
    /** @param {number} value */
    const twoDigits = value => String(Math.floor(value)).padStart(2, "0");
    if (!this.countsDays) {
      return `${minutes}:${twoDigits(seconds % 60)}.${Math.floor(seconds * 10) % 10}`;
    }
    const hours = Math.floor(minutes / 60);
    return `day ${Math.floor(hours / 24) + 1}, ${twoDigits(hours % 24)}:${twoDigits(minutes % 60)}`;
  }
}
