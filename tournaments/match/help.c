#include "tournaments/match/jobs.h"

static const char PLAY_HELP[] =
    "Usage: fivefold-match [-each SETTING...] -engine SETTING... -engine SETTING... [OPTION...]\n"
    "       fivefold-match report DIR... [-out DIR]   merge runs, or rate psq files\n"
    "       fivefold-match tune OPTION...             tune an engine's INFO keys by SPSA\n"
    "       fivefold-match check CMD                  try an engine against the protocol\n"
    "       fivefold-match openings [OPTION...]       make balanced openings\n"
    "Plays Gomocup engines against each other. It takes c-gomoku-cli's options.\n"
    "\n"
    "Engine settings (-engine overrides -each):\n"
    "  cmd=COMMAND        program and arguments; it runs in the program's folder\n"
    "  name=NAME          default: the name that it gives to ABOUT\n"
    "  tc=MATCH/TURN+INC  seconds; a MATCH of 0 is no match clock\n"
    "  depth=N nodes=N    limits for each move\n"
    "  thread=N           threads for each engine\n"
    "  maxmemory=BYTES    0 for no limit; default 367001600, with a tenth of slack\n"
    "  tolerance=SECONDS  how late a move may be; default 1\n"
    "  startup=SECONDS    time to answer START; default 5\n"
    "  option.KEY=VALUE   sends INFO KEY VALUE before each game\n"
    "\n"
    "Games:\n"
    "  -rule RULE         freestyle (0, default), standard (1), renju (4), caro (9), caro6 (8)\n"
    "  -boardsize SIZE    5 to 26, or 20x15; default 15\n"
    "  -games N           for each pairing in each round; default 1\n"
    "  -rounds N          default 1\n"
    "  -gauntlet          the first engine meets each other one; default: round robin\n"
    "  -concurrency N     games at a time; default 1\n"
    "  -drawafter N       a draw once N stones are down\n"
    "  -resign COUNT SCORE\n"
    "                     a loss after COUNT own moves in a row at -SCORE or less\n"
    "  -draw COUNT SCORE  a draw after COUNT moves each with both scores within SCORE of 0\n"
    "  -sendbyboard       BOARD for every move, never TURN\n"
    "  -sprt elo0=E elo1=E alpha=A beta=B model=logistic|normalized\n"
    "                     stop once the test decides; alpha and beta default to 0.05\n"
    "  -fatalerror        stop at the first crash or timeout\n"
    "\n"
    "Openings (default: a built-in balanced suite, each with both colours):\n"
    "  -openings file=FILE type=offset|pos order=sequential|random srand=N\n"
    "  -openings none     start from the empty board\n"
    "  -repeat            play each opening of a file with both colours\n"
    "  -transform         turn or mirror the suite each time that it has been used up\n"
    "  -swap2             the engines choose the opening by Swap2\n"
    "\n"
    "Records:\n"
    "  -out DIR           games.jsonl, summary.json, report.html, psq/ and faults/\n"
    "  -resume            play just the games that DIR lacks; takes more -games or -rounds,\n"
    "                     and further engines\n"
    "  -shard I/N         play the I-th of N parts of the schedule\n"
    "  -sgf FILE, -pgn FILE, -msg FILE\n"
    "                     add games, results or the engines' messages to a file\n"
    "  -loseonly          in a gauntlet, add only the first engine's losses to those\n"
    "  -log, -debug       write all traffic to fivefold-match.N.log\n"
    "  --help, --version\n"
    "\n"
    "Examples:\n"
    "  fivefold-match -each tc=10/1 -engine cmd=./pbrain-new -engine cmd=./pbrain-old \\\n"
    "      -games 200 -concurrency 2 -out new-old\n"
    "  fivefold-match -each nodes=20000 -engine cmd=./pbrain-new -engine cmd=./pbrain-old \\\n"
    "      -rule renju -games 20000 -transform -sprt elo0=0 elo1=10 -out test -resume\n"
    "\n"
    "Exit status: 0 done, 1 an input or the run failed, 2 wrong usage.\n";

static const char REPORT_HELP[] =
    "Usage: fivefold-match report DIR... [OPTION...]\n"
    "Merges runs or shards into one table. A game that is given twice counts once.\n"
    "A DIR may also be a folder of psq files, as Gomocup and Piskvork leave them.\n"
    "\n"
    "  -rule RULE            of psq files, which do not store it; default freestyle\n"
    "  -out DIR              write games.jsonl, summary.json and report.html there\n"
    "  -sgf FILE, -pgn FILE  add the games to a file\n"
    "  -sprt elo0=E elo1=E alpha=A beta=B model=logistic|normalized\n"
    "                        default: the test of the first run\n"
    "\n"
    "Examples:\n"
    "  fivefold-match report shards/* -out all\n"
    "  fivefold-match report gomocup/renju -rule renju -out renju\n"
    "  fivefold-match report run -out run    # refresh the report of a run under way\n";

static const char CHECK_HELP[] =
    "Usage: fivefold-match check CMD [OPTION...]\n"
    "Tries one engine against the Gomocup protocol, and says what it gets wrong.\n"
    "FAIL would cost games under some manager, and gives exit status 1. WARN would not.\n"
    "\n"
    "  -rule RULE        default freestyle\n"
    "  -boardsize SIZE   default 15\n"
    "  -swap2            try SWAP2BOARD too\n"
    "  -each SETTING...  as in a match; default tc=0/0.3\n"
    "  -log              print all traffic\n"
    "\n"
    "Examples:\n"
    "  fivefold-match check ./pbrain-mine\n"
    "  fivefold-match check \"wine pbrain-mine.exe\" -rule renju -each startup=20\n";

static const char OPENINGS_HELP[] =
    "Usage: fivefold-match openings [OPTION...]\n"
    "Makes different openings that Fivefold judges balanced, one a line in pos notation.\n"
    "The same options give the same openings, at any concurrency. Ctrl-C keeps those made so far.\n"
    "\n"
    "  -rule RULE       default freestyle\n"
    "  -boardsize SIZE  default 15\n"
    "  -count N         default 500\n"
    "  -nodes N         of the last search that an opening must pass; default 100000\n"
    "  -seed N          default 0\n"
    "  -concurrency N   default 1\n"
    "  -out FILE        default: standard output\n"
    "\n"
    "Example:\n"
    "  fivefold-match openings -rule renju -boardsize 19 -count 200 -out renju19.txt\n";

static const char TUNE_HELP[] =
    "Usage: fivefold-match tune -engine SETTING... -param SETTING... [OPTION...]\n"
    "Tunes an engine's INFO keys by SPSA. In each iteration the engine plays itself for a game\n"
    "pair, with every value pushed one way against the other, and the values move to the winner.\n"
    "\n"
    "  -param name=KEY start=N min=N max=N step=N type=int|real\n"
    "                     once for each key. A step either way should cost a few Elo; it\n"
    "                     defaults to a twentieth of the range. The type is int unless a\n"
    "                     number has a decimal point\n"
    "  -iterations N      game pairs; default 1000\n"
    "  -rate R            the steps that a won game moves a value at the end; the default is\n"
    "                     40 / iterations / sqrt(keys), kept from 0.002 to 0.25\n"
    "  -seed N            of the pushes and the order of the openings; default: random\n"
    "  -out DIR           tuned.json, iterations.jsonl, and report.html with a plot of each key\n"
    "  -resume            play just the iterations that DIR lacks; takes more -iterations\n"
    "\n"
    "As in a match: -each, -rule, -boardsize, -openings, -swap2, -concurrency, -drawafter,\n"
    "-resign, -draw, -sendbyboard, -fatalerror and -log.\n"
    "\n"
    "Example:\n"
    "  fivefold-match tune -engine cmd=./pbrain-mine nodes=20000 -concurrency 2 -out tuning \\\n"
    "      -param name=razor_margin start=300 min=0 max=1000 step=50 -iterations 5000\n";

const char *job_help(MatchJob job) {
    switch (job) {
    case JOB_REPORT:
        return REPORT_HELP;
    case JOB_CHECK:
        return CHECK_HELP;
    case JOB_OPENINGS:
        return OPENINGS_HELP;
    case JOB_TUNE:
        return TUNE_HELP;
    default:
        return PLAY_HELP;
    }
}
