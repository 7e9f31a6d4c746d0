export interface Term {
  /** It also makes the entry's anchor, so a change breaks readers' links. */
  readonly name: string;
  readonly meaning: string;
  /** A lesson's slug, with the anchor of the place in it where there is one. */
  readonly taught: string;
  /** Its other names, here and in other books. */
  readonly also?: readonly string[];
  /**
   * The wordings that a lesson links to this entry, in any case and with or without a final s.
   * List only those that can mean nothing else: "end", "sum" and "value" are everyday words too.
   */
  readonly forms?: readonly string[];
}

export const GLOSSARY: readonly Term[] = [
  {
    name: 'Amount',
    meaning: 'A number of stones that a move may take: one member of the move set.',
    taught: 'grundy-tables#statement-subtraction-game',
  },
  {
    name: 'Balanced',
    meaning:
      'Said of a Nim position whose nim-sum is 0: with the heaps written in binary, every column holds an even number of 1s.',
    taught: 'nim#statement-nim-sum',
    forms: ['balanced'],
  },
  {
    name: 'Bare recursion',
    meaning:
      'A function that calls itself just as a definition is written and stores nothing, so that it solves the same cases over and over.',
    taught: 'three-piles#first-try-follow-the-definition',
    forms: ['bare recursion'],
  },
  {
    name: 'Binary',
    meaning:
      'Writing a number as a sum of different powers of two, with a digit, or bit, for each power: 1 if it is used and 0 if not.',
    taught: 'nim#a-hidden-mirror',
  },
  {
    name: 'Bouton’s theorem',
    meaning:
      'In Nim under normal play, the player to move loses exactly when the nim-sum of the heaps is 0.',
    taught: 'bouton#statement-bouton',
    forms: ['bouton’s theorem'],
  },
  {
    name: 'Brute force',
    meaning:
      'Trying every case, with no theory. It is slow but hard to get wrong, so it is what a cleverer method is tested against.',
    taught: 'unseen-games#stress-test-the-program',
    also: ['full search', 'plain search'],
  },
  {
    name: 'Bundle',
    meaning:
      'This course’s picture of a binary digit: 1, 2, 4, 8, … stones of a heap, tied together.',
    taught: 'nim#a-hidden-mirror',
  },
  {
    name: 'Chomp',
    meaning:
      'A game on a bar of chocolate whose top left square is poisoned. A move bites off a square with everything below it and to its right. Whoever must eat the poison loses.',
    taught: 'two-dimensions#chomp',
    forms: ['chomp'],
  },
  {
    name: 'Coin-turning game',
    meaning:
      'A game in which a move turns over an allowed set of coins, the rightmost going from heads to tails. A row’s value is the nim-sum of the values of its heads, each taken alone.',
    taught: 'coin-turning#statement-coin-turning-game',
    forms: ['coin-turning game'],
  },
  {
    name: 'Coins on a strip',
    meaning:
      'A move slides one coin to the left, never onto or over another. The gaps between the coins behave like the steps of staircase Nim.',
    taught: 'nim-variants#coins-on-a-strip',
    forms: ['coins on a strip'],
  },
  {
    name: 'Colon principle',
    meaning:
      'In Green Hackenbush, a part attached at just one point can be replaced by any other of the same value.',
    taught: 'hackenbush#statement-colon-principle',
    forms: ['colon principle'],
  },
  {
    name: 'Cycle',
    meaning:
      'In a game’s graph, a run of moves that comes back to where it began, so that play need not end. In Hackenbush the word means a ring of edges in the drawing, and play still ends.',
    taught: 'cycles',
  },
  {
    name: 'Dawson’s chess',
    meaning:
      'The octal game 0.137. Players put crosses in the cells of a strip, and no two crosses may be neighbours.',
    taught: 'splitting-games#the-strip-solved',
    also: ['crosses on a strip'],
    forms: ['dawson’s chess', 'crosses on a strip'],
  },
  {
    name: 'Digit DP',
    meaning:
      'Counting the numbers up to a bound that have some property, by walking along the bound’s digits instead of trying each number.',
    taught: 'euler-301#any-bound',
    forms: ['digit dp'],
  },
  {
    name: 'Draw',
    meaning:
      'The outcome when play goes on for ever. A position is drawn, and labelled D, if each player can avoid losing. A finite game has no draws.',
    taught: 'cycles#statement-retrograde-analysis',
  },
  {
    name: 'Dynamic programming',
    meaning:
      'Solving the small cases first and writing the answers in a table, so that each larger case only has to look them up.',
    taught: 'grundy-tables#one-cell-at-a-time',
    also: ['DP'],
    forms: ['dynamic programming'],
  },
  {
    name: 'End',
    meaning:
      'A position with no move. It is lost for the player to move under normal play, and won under misère play.',
    taught: 'winning-and-losing#games-like-this-one',
    also: ['terminal position'],
  },
  {
    name: 'Equal games',
    meaning:
      'Two games that have the same winner whatever finite impartial game is added to each. Under normal play that happens exactly when they have the same Grundy value.',
    taught: 'sprague-grundy#statement-equal-games',
    also: ['equivalent games'],
    forms: ['equal games'],
  },
  {
    name: 'Fast doubling',
    meaning:
      'A way to reach a distant Fibonacci number in a few leaps, each of which doubles the place in the sequence.',
    taught: 'euler-301#four-ways-to-one-number',
    forms: ['fast doubling'],
  },
  {
    name: 'Fermat power',
    meaning:
      'One of 2, 4, 16, 256, …, each the square of the one before. Nim products are worked out by splitting numbers at these.',
    taught: 'coin-turning#multiplying-without-the-table',
    also: ['Fermat 2-power'],
    forms: ['fermat power'],
  },
  {
    name: 'Fibonacci Nim',
    meaning:
      'A game on one heap. The first move may take anything but the whole heap. After that the limit is twice what was last taken.',
    taught: 'nim-variants#fibonacci-nim',
    forms: ['fibonacci nim'],
  },
  {
    name: 'Fibonacci number',
    meaning:
      'One of 1, 1, 2, 3, 5, 8, …, in which each number after the first two is the sum of the two before it.',
    taught: 'euler-301#statement-euler-301-count',
    forms: ['fibonacci number'],
  },
  {
    name: 'Finite game',
    meaning:
      'A game in which only finitely many positions can be reached, and no play visits one twice. So play must end.',
    taught: 'winning-and-losing#statement-impartial-game',
    also: ['short game'],
    forms: ['finite game'],
  },
  {
    name: 'Fusion principle',
    meaning:
      'In Green Hackenbush, the points of a cycle can be fused into one, and its edges made loops, without changing the value.',
    taught: 'hackenbush#statement-fusion-principle',
    forms: ['fusion principle'],
  },
  {
    name: 'Golden ratio',
    meaning:
      'The number φ = 1.618…, whose square is one more than itself. Its multiples, rounded down, give the lost squares of Wythoff’s game.',
    taught: 'two-dimensions#finding-the-lost-squares',
    forms: ['golden ratio'],
  },
  {
    name: 'Good string',
    meaning: 'In Project Euler 301, a string of bits with no two adjacent 1s.',
    taught: 'euler-301#counting-the-strings',
    forms: ['good string'],
  },
  {
    name: 'Graph',
    meaning:
      'A game drawn with a circle, or vertex, for each position and an arrow for each move. A token marks where play has got to.',
    taught: 'winning-and-losing#start-from-the-end',
    also: ['game graph'],
  },
  {
    name: 'Green Hackenbush',
    meaning:
      'A game on a drawing that stands on the ground. A move cuts any one edge, and whatever is no longer joined to the ground goes too.',
    taught: 'hackenbush#statement-hackenbush',
    forms: ['green hackenbush', 'hackenbush'],
  },
  {
    name: 'Grundy table',
    meaning:
      'The Grundy values of the heaps 0, 1, 2, … of one game, filled in from the smallest up.',
    taught: 'grundy-tables#one-cell-at-a-time',
    forms: ['grundy table'],
  },
  {
    name: 'Grundy value',
    meaning:
      'The mex of the Grundy values of a position’s options, written g(x) and called its value for short. Under normal play it is 0 exactly when the player to move loses.',
    taught: 'mex#statement-grundy-value',
    also: ['value', 'nim-value', 'Grundy number', 'Sprague–Grundy value', 'SG value'],
    forms: ['grundy value', 'nim-value', 'grundy number', 'sprague–grundy value'],
  },
  {
    name: 'Grundy’s game',
    meaning:
      'A move splits one heap into two heaps of different sizes, and takes nothing. It is not an octal game.',
    taught: 'splitting-games#the-formula-belongs-to-the-game',
    forms: ['grundy’s game'],
  },
  {
    name: 'Guy–Smith theorem',
    meaning:
      'In an octal game with a finite code, a repeat that has lasted long enough lasts for ever. The theorem says how long is enough.',
    taught: 'periodicity#statement-guy-smith',
    also: ['octal periodicity theorem'],
    forms: ['guy–smith theorem'],
  },
  {
    name: 'Heap',
    meaning:
      'Some stones that lie together. Its size is the number of stones, which need not be its Grundy value.',
    taught: 'nim#statement-nim',
    also: ['pile'],
  },
  {
    name: 'Height',
    meaning: 'The number of moves in the longest play from a position. Every move lowers it.',
    taught: 'winning-and-losing#why-the-labels-are-right',
  },
  {
    name: 'Impartial game',
    meaning:
      'A game for two players who move in turn, with nothing hidden or left to chance, in which the moves allowed never depend on whose turn it is.',
    taught: 'winning-and-losing#statement-impartial-game',
    forms: ['impartial game', 'impartial'],
  },
  {
    name: 'Independent parts',
    meaning:
      'Parts of a position such that each move changes exactly one of them, and what may be done in one never depends on the others. This is what makes the position a sum.',
    taught: 'sprague-grundy#a-true-sum',
    forms: ['independent parts'],
  },
  {
    name: 'Induction',
    meaning:
      'Proving a claim for one case while assuming it for all smaller cases. In a finite game: to prove something about a position, we may assume it of the options.',
    taught: 'winning-and-losing#why-the-labels-are-right',
    forms: ['induction'],
  },
  {
    name: 'Kayles',
    meaning:
      'The octal game 0.77. A move knocks down one pin of a row, or two that stand side by side, and the gap stays open.',
    taught: 'splitting-games#kayles',
    forms: ['kayles'],
  },
  {
    name: 'Labelling lemma',
    meaning:
      'Three checks that prove a guess at the P-positions of a finite impartial game: the ends are labelled rightly, every move from P reaches N, and from any other N some move reaches P.',
    taught: 'winning-and-losing#statement-labelling-lemma',
    forms: ['labelling lemma'],
  },
  {
    name: 'Loop',
    meaning:
      'In a game’s graph, an arrow from a vertex to itself. In Hackenbush, an edge with both ends at one point, which is as good as a single twig.',
    taught: 'cycles#why-mex-does-not-apply',
  },
  {
    name: 'Matchsticks',
    meaning:
      'Nim in which whoever takes the last match loses, often begun from rows of 1, 3, 5 and 7.',
    taught: 'misere#statement-misere-nim',
    also: ['misère Nim', 'Marienbad'],
    forms: ['matchsticks', 'misère nim'],
  },
  {
    name: 'Memoised search',
    meaning: 'A recursion that stores each answer in a memo, so that no position is solved twice.',
    taught: 'three-piles#second-try-remember-each-triple',
    also: ['memoisation'],
    forms: ['memoised search', 'memo'],
  },
  {
    name: 'Mex',
    meaning:
      'The smallest of 0, 1, 2, … that is not in a given set. The mex of {0, 1, 3, 4} is 2, and the mex of the empty set is 0.',
    taught: 'mex#statement-mex',
    also: ['minimum excluded value', 'minimal excludant'],
    forms: ['mex'],
  },
  {
    name: 'Mirror strategy',
    meaning:
      'With two identical games side by side, answering each move in one by the same move in the other. The player who copies is never the one left without a move.',
    taught: 'nim#two-heaps-the-mirror',
    also: ['copying strategy', 'Tweedledum and Tweedledee'],
    forms: ['mirror strategy'],
  },
  {
    name: 'Misère play',
    meaning:
      'The convention that the last move loses: a player who cannot move has won. The sum theorem does not hold under it.',
    taught: 'winning-and-losing#statement-normal-and-misere',
    forms: ['misère play', 'misère'],
  },
  {
    name: 'Mock Turtles',
    meaning:
      'The coin-turning game in which a move turns one, two or three coins, anywhere in the row.',
    taught: 'coin-turning#mock-turtles',
    forms: ['mock turtles'],
  },
  {
    name: 'Moore’s Nim',
    meaning:
      'Nim in which a move may take from several heaps at once, up to a fixed number of them.',
    taught: 'nim-variants#moores-nim',
    forms: ['moore’s nim'],
  },
  {
    name: 'Move set',
    meaning:
      'The numbers of stones that a move may take in a subtraction game. Its members are the amounts.',
    taught: 'grundy-tables#statement-subtraction-game',
    also: ['subtraction set'],
    forms: ['move set'],
  },
  {
    name: 'N-position',
    meaning:
      'A position from which the next player, the one to move, can force a win. Unless it is an end, some move from it reaches a P-position.',
    taught: 'winning-and-losing#statement-p-and-n-positions',
    also: ['won position', 'winning position', 'unsafe position'],
    forms: ['n-position'],
  },
  {
    name: 'Nim',
    meaning:
      'The game on heaps of stones in which a move takes one or more stones, all from the same heap.',
    taught: 'nim#statement-nim',
    forms: ['nim'],
  },
  {
    name: 'Nim product',
    meaning:
      'The value of a lone head in Turning Corners, taken as a product of its row and its column and written ⊗. It multiplies out over the nim-sum, as ordinary products do over sums.',
    taught: 'coin-turning#statement-nim-product',
    also: ['nim multiplication'],
    forms: ['nim product'],
  },
  {
    name: 'Nim-sum',
    meaning:
      'Addition in binary with the carries thrown away, written ⊕. It has a 1 in each column that holds an odd number of 1s, so 3 ⊕ 6 ⊕ 9 = 12. It is the same operation as XOR.',
    taught: 'nim#statement-nim-sum',
    also: ['nim addition'],
    forms: ['nim-sum'],
  },
  {
    name: 'Nimber',
    meaning:
      'A single heap of Nim, taken as a game. The heap of 3 is written ∗3 and said “star 3”. Many writers use the word for a Grundy value too.',
    taught: 'sprague-grundy#the-theorem',
    also: ['Nim heap', 'star'],
    forms: ['nimber'],
  },
  {
    name: 'Normal play',
    meaning:
      'The convention that the last move wins: a player who cannot move has lost. The course means this unless it says otherwise.',
    taught: 'winning-and-losing#statement-normal-and-misere',
    forms: ['normal play'],
  },
  {
    name: 'Octal game',
    meaning:
      'A game in which a move takes stones from one heap and leaves it in at most two pieces. Its code has a digit for each amount: add 1 if nothing may be left, 2 if one heap may, and 4 if two may.',
    taught: 'splitting-games#statement-octal-game',
    forms: ['octal game', 'octal code'],
  },
  {
    name: 'Odious and evil',
    meaning:
      'A number is odious if it has an odd number of 1s in binary, and evil if it has an even number.',
    taught: 'coin-turning#mock-turtles',
    forms: ['odious'],
  },
  {
    name: 'Officers',
    meaning:
      'The octal game 0.6: take one stone from a heap, and leave one heap or two. Nobody knows whether its table has a period.',
    taught: 'periodicity#what-nobody-knows',
    forms: ['officers'],
  },
  {
    name: 'Option',
    meaning: 'A position that can be reached from the present one in a single move.',
    taught: 'winning-and-losing#games-like-this-one',
    also: ['follower'],
    forms: ['option'],
  },
  {
    name: 'Outcome',
    meaning:
      'Who wins a position with best play: P or N, or a draw if the game has cycles. To force a win is to have a way of playing that wins whatever the opponent does.',
    taught: 'winning-and-losing#start-from-the-end',
    also: ['label'],
  },
  {
    name: 'P-position',
    meaning:
      'A position from which the player to move loses against best play, so the previous player wins. Every move from it reaches an N-position. It is the kind to leave to your opponent.',
    taught: 'winning-and-losing#statement-p-and-n-positions',
    also: ['lost position', 'losing position', 'safe position'],
    forms: ['p-position', 'lost position'],
  },
  {
    name: 'Part',
    meaning: 'One of the games in a sum.',
    taught: 'sums#statement-sum-of-games',
    also: ['component'],
  },
  {
    name: 'Partizan game',
    meaning:
      'A game, such as chess, in which the two players may have different moves from the same position.',
    taught: 'winning-and-losing#games-like-this-one',
    also: ['partisan game'],
    forms: ['partizan game', 'partizan'],
  },
  {
    name: 'Period',
    meaning:
      'A distance at which a Grundy table repeats for ever, from some heap on. The period is the least such distance, and a table that has one is eventually periodic.',
    taught: 'periodicity#statement-period',
    forms: ['period', 'eventually periodic'],
  },
  {
    name: 'Position',
    meaning: 'Everything that you need to know to carry on playing.',
    taught: 'winning-and-losing#games-like-this-one',
    also: ['state'],
  },
  {
    name: 'Preperiod',
    meaning:
      'The first heap from which a table’s period holds, and so the number of values before the repeat begins.',
    taught: 'periodicity#statement-period',
    forms: ['preperiod'],
  },
  {
    name: 'Rash cut',
    meaning:
      'In cutting a rectangle, a cut that leaves a piece with a side of 1, and so hands the opponent an instant win. Forbidding such cuts makes the game a sum.',
    taught: 'two-dimensions#cutting-a-rectangle',
    forms: ['rash cut'],
  },
  {
    name: 'Recurrence',
    meaning: 'A rule that gives each number of a sequence or a table from earlier ones.',
    taught: 'euler-301#counting-the-strings',
    forms: ['recurrence'],
  },
  {
    name: 'Retrograde analysis',
    meaning:
      'Labelling a graph from its ends backwards, with a queue, until nothing more can be labelled. It works with cycles: whatever is left is a draw.',
    taught: 'cycles#statement-retrograde-analysis',
    also: ['backward induction'],
    forms: ['retrograde analysis'],
  },
  {
    name: 'Ruler',
    meaning: 'The coin-turning game in which a move turns any run of neighbouring coins.',
    taught: 'coin-turning#ruler',
    forms: ['ruler'],
  },
  {
    name: 'Sparse-space method',
    meaning:
      'A quick way to fill a long octal table. It sorts the values into rare and common, and tries first the few splits that have a rare part.',
    taught: 'periodicity#a-proof-too-long-for-paper',
    forms: ['sparse-space method', 'sparse-space'],
  },
  {
    name: 'Splitting game',
    meaning:
      'A game in which one move can leave several independent parts. The nim-sum of their values goes into the mex as one entry.',
    taught: 'splitting-games#statement-splitting-rule',
    forms: ['splitting game'],
  },
  {
    name: 'Sprague–Grundy function',
    meaning: 'The function g that gives each position of a finite impartial game its Grundy value.',
    taught: 'mex#statement-grundy-value',
    also: ['Grundy function', 'SG function'],
    forms: ['sprague–grundy function'],
  },
  {
    name: 'Sprague–Grundy theorem',
    meaning:
      'Under normal play, every finite impartial game is equal to exactly one Nim heap, the one whose size is its Grundy value. Some writers give this name to the sum theorem.',
    taught: 'sprague-grundy#statement-sprague-grundy',
    forms: ['sprague–grundy theorem'],
  },
  {
    name: 'Staircase Nim',
    meaning:
      'A move takes any number of stones from one step down to the next. Only the odd steps matter, and they play as Nim.',
    taught: 'nim-variants#staircase-nim',
    forms: ['staircase nim'],
  },
  {
    name: 'Stalk',
    meaning:
      'In Hackenbush, a path that rises from the ground with no branches. It is a Nim heap with a stone for each edge.',
    taught: 'hackenbush#stalks-are-heaps',
    also: ['bamboo stalk'],
    forms: ['stalk'],
  },
  {
    name: 'Strategy stealing',
    meaning:
      'Proving that the first player wins by showing that any winning reply could have been played first. It does not say which move wins.',
    taught: 'two-dimensions#chomp',
    forms: ['strategy stealing'],
  },
  {
    name: 'Stress test',
    meaning:
      'Running a program and a brute force on many small inputs, to find one on which they disagree.',
    taught: 'unseen-games#stress-test-the-program',
    forms: ['stress test', 'stress-test'],
  },
  {
    name: 'Stretch',
    meaning:
      'In crosses on a strip, a run of cells that can still be played in. Each stretch is one part of a sum.',
    taught: 'splitting-games',
  },
  {
    name: 'Subtraction game',
    meaning:
      'A game on a heap in which a move takes an amount from a fixed move set, such as “take 3 or 4”.',
    taught: 'grundy-tables#statement-subtraction-game',
    forms: ['subtraction game'],
  },
  {
    name: 'Sum of games',
    meaning:
      'Games laid side by side, written G + H. A move is made in exactly one of these parts, and play ends when no part has a move.',
    taught: 'sums#statement-sum-of-games',
    also: ['disjunctive sum'],
    forms: ['sum of games', 'true sum'],
  },
  {
    name: 'Sum theorem',
    meaning:
      'For finite impartial games under normal play, the Grundy value of a sum is the nim-sum of the values of its parts.',
    taught: 'sums#statement-sum-theorem',
    forms: ['sum theorem'],
  },
  {
    name: 'Target',
    meaning:
      'The value that one part of a sum must be moved to if the whole is to have value 0. It is the nim-sum of the other parts’ values.',
    taught: 'sums#finding-the-winning-move',
  },
  {
    name: 'Tray',
    meaning:
      'This course’s picture of a mex: slots numbered from 0, into which the values of the options drop. The first empty slot is the mex.',
    taught: 'mex#what-makes-a-heap-a-three',
    forms: ['tray'],
  },
  {
    name: 'Turning Corners',
    meaning:
      'The coin-turning game on a grid in which a move turns the four corners of a rectangle, the bottom right one from heads to tails.',
    taught: 'coin-turning#turning-corners',
    forms: ['turning corners'],
  },
  {
    name: 'Turning Turtles',
    meaning:
      'The coin-turning game in which a move turns one coin or two, anywhere in the row. It is Nim in disguise.',
    taught: 'coin-turning',
    forms: ['turning turtles'],
  },
  {
    name: 'Vertex',
    meaning: 'A circle in a game’s graph. It stands for one position.',
    taught: 'winning-and-losing#start-from-the-end',
    also: ['node'],
  },
  {
    name: 'Window',
    meaning:
      'In a subtraction game’s table, a run of neighbouring values as long as the largest amount. Once a window comes round again, the table repeats for ever.',
    taught: 'periodicity#statement-repeating-window',
  },
  {
    name: 'Winning move',
    meaning:
      'A move that leaves the opponent a P-position. Under normal play, that is a move to a position of value 0.',
    taught: 'mex#statement-zero-loses',
  },
  {
    name: 'Wythoff’s game',
    meaning:
      'A game on two heaps: take any number of stones from one, or the same number from both. It can be played with a queen on a board.',
    taught: 'two-dimensions#statement-wythoff',
    also: ['Wythoff’s Nim', 'Wythoff’s queen'],
    forms: ['wythoff’s game'],
  },
  {
    name: 'XOR',
    meaning:
      'The programmer’s name for the nim-sum, written ^ in C++, Python and JavaScript. A bit of the result is 1 where the two numbers differ.',
    taught: 'nim#column-sums',
    also: ['exclusive or'],
    forms: ['xor'],
  },
  {
    name: 'Zeckendorf digits',
    meaning:
      'The one way to write a number as a sum of different numbers from 1, 2, 3, 5, 8, …, no two of them neighbours in that list. The numbers used are its Zeckendorf parts.',
    taught: 'nim-variants#statement-zeckendorf',
    also: ['Zeckendorf representation'],
    forms: ['zeckendorf digits', 'zeckendorf part', 'zeckendorf’s theorem'],
  },
];
