/** The shapes that the coach sends; see `server/coaching/schemas.py`. Chances are shares of 1. */

/** @import { Move, Place, TableShown, Text, Trip } from "../types.js" */

/**
 * @typedef {{ games: number, chance: number, interval: number[], loss_interval: number[] }} Rollout
 * @typedef {{ seat: number, progress: number, chance: number, text: Text }} Danger
 * @typedef {{ seat: number, size: string, played: Play, better: Play, text: Text }} Mistake
 *
 * @typedef {object} Play
 * @property {Move[]} steps
 * @property {Trip[]} trips
 * @property {Text} moves
 * @property {Text} reason
 * @property {number} chance
 * @property {boolean} is_for_a_place
 * @property {number} loss
 * @property {string} position
 * @property {Rollout | null} rollout
 */

/**
 * @typedef {{ seat: number, luck: number, error: number, grade: Text, summary: Text }} PlayerReview
 * @typedef {{ position: string, luck: number, mistake: Mistake | null, turning_point: Text | null }} JudgedRoll
 * @typedef {{ judge: Text, chances: Record<number, number[]>, players: PlayerReview[], rolls: JudgedRoll[] }} Review
 */

/**
 * @typedef {object} Analysis
 * @property {string} position
 * @property {TableShown} table
 * @property {Place[]} blockades
 * @property {Record<number, number>} chances
 * @property {Danger[]} danger
 * @property {Play[]} plays
 */

/**
 * @typedef {{ table: string, roll: number, position: string, dice: number[] }} Puzzle
 * @typedef {{ table: TableShown, answer: { is_right: boolean, played: Play, best: Play, text: Text } | null }} Attempt
 * @typedef {{ table: string, played_at: string, decisions: number, error_per_decision: number }} GameFigures
 * @typedef {{ name: string, summary: Text, error_per_decision: number, games: GameFigures[], puzzles: Puzzle[] }} Learner
 */

export {};
