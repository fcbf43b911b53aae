/**
 * `behind`: the server owes an answer. `offline`: it cannot be reached at all. `closed`: it refuses every client,
 * because the owner has closed the database.
 */
export type Health = 'live' | 'behind' | 'offline' | 'closed';
