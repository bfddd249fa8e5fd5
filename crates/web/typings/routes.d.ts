// Which types belong to each route under /api/ that the scripts call. The files beside this one are generated.

import * as api from "parlour";

type AtTable = `tables/${string}`;
type Nothing = Record<string, never>;

/** The reply to each GET. */
export interface Gets {
  games: api.Game[];
  server: api.About;
  "my-games": api.Summary[];
  account: api.Account;
  "account/details": api.Details;
  "account/progress": api.Progress;
  challenges: api.Challenge[];
  [route: `players?start=${string}`]: api.Somebody[];
  [route: `players/${string}`]: api.Somebody;
  [route: `players/${string}/profile`]: api.Profile;
  [route: `leaderboards/${string}`]: api.Leader[];
  [route: `${AtTable}/players`]: Record<string, api.Seated>;
  bots: api.ConnectedBot[];
  tournaments: api.TournamentSummary[];
  [route: `tournaments/${string}`]: api.TournamentView;
  [route: `seasons/${string}`]: api.SeasonView;
  puzzles: api.PuzzleList;
  "puzzles/daily": api.DailyPuzzle;
  [route: `lessons/${string}`]: api.LessonView[];
  [route: `openings/${string}`]: api.Tour;
  [route: `${AtTable}?from=${string}`]: api.TableView & api.History;
  [route: `${AtTable}/views/${number}?${string}`]: api.PastView;
  [route: `${AtTable}/overlay?${string}`]: api.Overlay;
  [route: `${AtTable}/preview?${string}`]: api.Preview;
  [route: `${AtTable}/objection?${string}`]: api.Objection;
  [route: `${AtTable}?guide=false` | `${AtTable}?seat=${string}`]: api.TableView;
}

/** The body and the reply of each POST. */
export interface Posts {
  sharing: [{ on: boolean }, api.About];
  tables: [Partial<api.NewTable>, api.MadeTable];
  players: [api.NewPlayer, api.SignedIn];
  sessions: [api.SignIn, api.SignedIn];
  "sessions/link": [api.PlayerLink, api.LinkOwner];
  "account/name": [api.Rename, api.Somebody];
  "account/language": [api.LanguageChoice, Nothing];
  "account/password": [api.NewPassword, Nothing];
  "account/blocks": [api.Block, Nothing];
  "account/delete": [api.Deletion, Nothing];
  "account/links": [Nothing, api.PlayerLink];
  "account/switch": [api.Switch, Nothing];
  "account/sign-out": [api.SignOut, Nothing];
  "account/progress": [api.ProgressChange, Nothing];
  "account/reviews": [api.Reviewed, Nothing];
  "account/push": [api.PushAddress | null, Nothing];
  seeks: [api.NewSeek, api.Pairing];
  "seeks/cancel": [Nothing, api.Pairing];
  [route: `${AtTable}/commands`]: [api.Command, api.TableView];
  [route: `${AtTable}/challenges`]: [api.NewChallenge, api.Somebody];
  [route: `${AtTable}/decline`]: [Nothing, Nothing];
  tournaments: [api.NewTournament, api.MadeTournament];
  [route: `tournaments/${string}/rounds`]: [api.NewRound, api.RoundView];
  [route: `tournaments/${string}/results`]: [api.NewResult, api.TournamentView];
  [route: `tournaments/${string}/commands`]: [api.TournamentCommand, api.TournamentView];
  [route: `tournaments/${string}/delete`]: [Nothing, Nothing];
  "study/scene": [api.Line, api.Reached];
  "study/book": [api.Line, api.Reading | null];
  "study/tree": [{ record: string }, api.FlatTree];
  [route: `lessons/${string}` | `puzzles/${string}`]: [api.Tries, api.Stand];
  [route: `${AtTable}/invitation`]: [api.Join, api.Invitation];
  [route: `${AtTable}/join`]: [api.Join, api.SeatToken];
  [route: `${AtTable}/invites`]: [api.NewInvite, api.Invite];
  [route: `${AtTable}/links?${string}`]: [Nothing, api.SeatToken];
  [route: `${AtTable}/hint?${string}`]: [Nothing, api.Hint];
}

/** The events of each stream, whose body is a line. */
export interface Streams {
  "study/lines": api.BestLines;
  "study/review": api.Instalment;
  "study/judge": api.Judged;
}
