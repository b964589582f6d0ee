<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es">
  <!-- Model-translated. -->
  <context>
    <name>bullscows</name>
    <message numerus="yes">
      <source>%Ln code(s)</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln code(s). Choose one to put it in the row.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln word(s)</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%n bull(s)</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%n cow(s)</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%n day(s)</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%n win(s)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;About Bulls and Cows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Animation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Back up everything…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Browse…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Clear all marks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Codes that still fit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Copy game ID</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Daily code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Dark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Encoding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Erase</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Export games as CSV…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Fair: a code that fits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;File</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Fill in what is certain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;First side</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Full screen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Give up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Guesses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Help</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;How to play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Import</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Keep playing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Keys</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Kind</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Knuth: the smallest worst case</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Learn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Licences and notices</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Light</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;List the codes that fit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;My code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;New game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Nudge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Paste a guess</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Pencil: keys and clicks mark symbols</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Perfect: the fewest guesses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Play it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Redo a mark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Refuse it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Remove</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Restore</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Restore a backup…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Review the game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Rules beside the board</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Show the grid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Statistics</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Undo a mark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;View</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Warn me first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Word list</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Word lists…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Your code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Your data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Your name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>1st</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>2nd</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>3rd</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A bull is a symbol in the right place. A cow is a right symbol in the wrong place. In play you are told only how many, not which.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A code needs {length} digits; this has {got}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A code needs {length} pegs; this has {got}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A detour: cost {cost}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A draw</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A game has {least} to {most} colours, not {got}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A guess that &amp;cannot be the code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A list's name is 1 to {most} letters, digits or hyphens, with no spaces.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A score is wrong</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A score of {bulls},{cows} cannot occur: no code in this game gives it to {text}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A score of {bulls},{cows} cannot occur: when all the rest are bulls, a cow has no other place to go.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A team has at most {most} members.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A word a line, the first column of a CSV file, or a Hunspell dictionary.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Add to notes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Added to your notes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All games were erased.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Allow &amp;hints</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An estimate goes by the sizes of the groups that a guess leaves.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Any first guess in Numbers splits the {count} codes like this, by bulls and cows. One cow is the commonest score, and leaves {common}. Scoring nothing is good news: it leaves {nothing}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Any opening is best</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Average guesses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Back to the game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Back to your game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Back up everything</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Backed up to {name}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Backspace, Delete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Backups (*.bcbackup);;All files (*)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Baltic (Windows-1257)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Beginner</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best guess found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best of {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Best streak</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Better guess</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Both codes fell in round {number}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bull: right digit, right place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bull: right letter, right place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bull: right peg, right place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bulls</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bulls and Cows began as a game for two people with pencil and paper. It was also one of the first computer games: Frank King wrote it as MOO at Cambridge in 1968, and J. M. Grochow wrote a MOO at MIT in 1970.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bulls and cows cannot add up to more than {length}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>C&amp;olours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Calendar</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Careful</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Central European (ISO 8859-2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Central European (Windows-1250)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Challenge a &amp;friend…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Challenge a friend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Change guess {number}, then press Enter for its score.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check the &amp;scores against the real code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a file first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a place</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a row to correct it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose the bulls and the cows first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose {code}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Classic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close: cost {cost}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code: {code}. {counter}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Codes left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Codes that still fit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Colours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Computer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copied your result, with no spoilers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copied {id}. Send it to a friend.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy its ID</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy the &amp;result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy the details</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Correct and go on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cost about {cost} (estimate)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cost {cost} of a guess</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Counted as</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cow: right digit, wrong place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cow: right letter, wrong place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cow: right peg, wrong place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Crack the code: type or click {code}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cracked at guess {number}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cracked in {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cracked in {number}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Custom</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cyrillic (KOI8-R)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cyrillic (Windows-1251)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Daily</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Daily code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Daily code: {kind}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Daily has one code a day, the same for everyone. The Play menu has duels, parties and puzzles, and the Game menu has other sizes. After a game, Review shows what each guess cost. Right-click a symbol to mark it as out or in.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Daily {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Daily {number}: guess {code}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dismiss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Drawn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duel against the computer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duel for two people or teams</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Duels won</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each peg of the code pays once. This code has one red, so only one of the two reds in the guess scores.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each player in turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each player needs a name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each side hides a code. Fewer guesses wins.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Easy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Empty a place</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Empty the row, or leave a page</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>English</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Enter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Enter the guess that you played. Click a row to change it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Enter the real code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Enter the real code, to check each score against it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Enter your guesses and their scores, and ask for hints.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Erase &amp;all games…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Erase every game, statistic and streak? Settings and word lists stay.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Escape</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Evasive host</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every guess is saved at once. Each kind of code keeps its own game.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every score is right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Everyone gets the same code today. Your first attempt counts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Example. The code is {code}. The guess is {turn}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Expert</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export games</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Exported %Ln game(s).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fair</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Figures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>File</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Follow the &amp;system</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For a team: names, with commas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From duels and parties. The average is over the codes cracked without help.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>From here, perfect play takes {guesses} more guesses on average.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Game ID</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give up and see the code?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Go through earlier guesses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Good play needs about {average} guesses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Greek (Windows-1253)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Guess</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Guess</source>
      <comment>noun</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Guess again to play it anyway.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Guess {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Guess {number} of {limit}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Guess {number} should score {score}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Guess {rows} has no bulls, so {fact}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Guess {rows} scored nothing, so {fact}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Guess {rows} shows that {fact}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Guesses</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Guesses lost against perfect play in your last %n win(s): {mean} on average</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Guesses {rows} together show that {fact}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>H&amp;int</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hebrew (Windows-1255)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Helper for a game played elsewhere</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hide a code for the computer: {code}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hide it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hint fills the row with a code that fits every score so far and leaves the fewest codes standing on average. It never sees the secret.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hint suggests a guess. It sees your scores, never the code.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hos&amp;t</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How much is still unknown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How the Hint chooses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How the guess splits the codes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How to play</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>How {guess} splits %Ln code(s) (bulls, cows)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hurry</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>I type it, and watch</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>If this were the code, guess {number} would have scored {would}, not {did}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Import a list</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Importing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Importing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In Words a letter never repeats.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In my head: I give the scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In the average, a game not won counts as one more than the limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It cannot be the answer, but it tells the codes apart better.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It cannot be the answer, but it tells you much.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is an estimate of the best: there are too many to try them all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is not the time for that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It leaves {left} of the {count} codes standing on average.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It tries each code that still fits, and takes the one that leaves the fewest on average. These are the codes left by each pattern of opening in Colours.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It was played on a later day.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its members</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Kept %Ln word(s) as “{name}”. Choose it in the New game dialog.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keys</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Knuth's guess</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Last turn! Crack it to draw.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Le&amp;vel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>League</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>League table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Learn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Left unfinished</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Looks best (estimate)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Luck</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Medium</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Month after</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Month before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More to try</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>N&amp;otes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name {least} to {most} players to guess, besides any host.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Names, with commas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New game with &amp;options…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next puzzle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next round</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No code fits these scores together: {turns}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No code fits. Choose a row, by click or Enter, to correct it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No code gives guess {rows} that score.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No guess does better, and this one could be the answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No guess promises fewer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No limit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No opening leaves fewer codes standing: {left} of {count} on average.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No word fits these scores together: {turns}. The word may not be in the list.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nobody cracked it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not cracked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not cracked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not played. A past day is for fun, and does not mend a streak.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not solved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not this time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Notes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Notes. Space marks a symbol out, then in.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing more is certain yet. Try another guess.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nudge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Numbers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One code that fits is {code}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only Words has a word list. Try words or words:5@es.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a game by its &amp;ID…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Optional, for the league table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Out of guesses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overlooks some clues.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>P&amp;uzzle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Palette</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Party</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Party rounds won</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Past games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paste a game ID, or a whole message that has one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pencil</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pencil: type or click a symbol to mark it out, and again for in.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Perfect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Perfect guess</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Perfect play averages {average} guesses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Perfect play looks to the end, and may choose a guess that cannot win.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pla&amp;yers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Place a peg</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Place {number}: {symbol}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Play the guess, or start the next game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Played</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Player</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Player {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Playing every code for the rest…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plays any code that fits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plays as the fair Hint does.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plays the best guess that it can find.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Practice: try another way, with {code}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Press Enter or Guess to play it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Press Enter to go on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Puzzle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Puzzle: {difficulty}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Removed “{name}”. Games that use it still open.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Replace all your games, settings and word lists with this backup?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Restore a backup</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Retry from &amp;here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reveal my code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Review</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>S&amp;econd side</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saving</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score</source>
      <comment>noun</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Score: type the bulls, then the cows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Scoring</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ser&amp;ies</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Share</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shift+Tab, then ↑, ↓</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show &amp;better guesses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Skipped {count}: {reason}, such as “{text}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Solved</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Something unexpected went wrong. Your game is kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spanish</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Start a new game? The one in progress will end here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Statistics</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Streak</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stuck?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Symbols may &amp;repeat</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That backup is from a newer release. Nothing was changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That could not be saved, so nothing was changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That file is damaged, or not a backup. Nothing was changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That game ID is from a newer release. Update the game to play it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That game ID is mistyped or cut short. Check each character.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That game uses a word list that you do not have. Ask for its file, and import it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That has a repeat, and repeats are not allowed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That has something in it that this game does not use.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is not a game ID. One looks like BC1-XXXX-XXXX-XXXX.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That was already played, as guess {number}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That was practice, so your record stays as it was.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That word is not in the word list.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Inter font</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The aim</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The backup was restored.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The cause may also be a word that is not in the list.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chart shows how many codes of Numbers take each number of guesses.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The choices cost nothing,</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The choices cost {cost},</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The code is a real word with no repeated letter. So is each guess.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The code is four different digits, and may begin with 0. So is each guess.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The code is four pegs, and a colour may repeat. Each peg of the code pays only once: if it has one red and you guess two, only one of yours can score.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The code was {code}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The code-breaking game. It is free software under the MIT licence, built with Qt and PySide6 under the LGPL. The Spanish text is model-translated, and the choice of familiar and of offensive words is model-labelled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The computer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The computer breaks your code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The computer cracked it in {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The computer guesses {guess}. Give its bulls, then its cows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The computer hides a code, and you crack it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The computer hides a code. Find it before your guesses run out. Each guess earns a bull (●) for each symbol in the right place, and a cow (○) for each right symbol in the wrong place. The marks do not say which symbols earned them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The computer is guessing. Enter hurries it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The computer wins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file cannot be read in the encoding “{name}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file cannot be read: {text}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file cannot be written: {text}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file has no word of 3 to 6 different letters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file is binary, not text. Save it as plain text or CSV.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file is larger than {size} MB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file of saved games cannot be used: {text}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file of saved games was damaged. It was set aside as {path}, and what could be read from it was kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file's encoding is ambiguous. Say which encoding it has, or save it as UTF-8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The host dodges while it can. Corner it: {code}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The host is scoring…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The host keeps changing its code, but never lies.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The list could not be saved.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The list “{name}” comes with the game, and cannot be replaced or removed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The list “{name}” has no words of {length} letters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The notice's text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The repeated-peg trap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The right scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The row is full. Press Enter to play it, or change a place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The scores of guesses {rows} cannot all be true.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The series ends {one}–{other}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The series stands at {one}–{other}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The word needs {length} letters; this has {got}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are no guesses to review.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no word list called “{name}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There was no time to prove that no guess does better.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These rules give {count} codes; the most is {most}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>These words use more than {most} different letters. Words needs an alphabet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Think of {code}. Then score the computer's guess, {guess}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Thinking</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Thinking…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This game is over.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This guess fits every score so far, and leaves {left} of the {count} codes standing on average. It is an estimate of the best: there are too many codes to try them all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This guess fits every score so far. On average it leaves {left} of the {count} codes standing, the fewest of any that fit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is the only code that fits every score.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This kind of code has {least} to {most} places, not {got}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This one cannot be the answer, but it splits the {count} codes so well that you finish sooner than with any that could.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turkish (Windows-1254)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two players are called “{text}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two to eight players take turns at one code.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type a digit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type a letter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Well done, and all by yourself.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Well done, with %n hint(s).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Well done.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Western (Windows-1252)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What an opening tells you</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What did {guess} score?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What perfect play achieves</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What should {guess} score?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What you know</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What your choices cost in each win will show here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whatever it scores, at most {most} of the {count} codes will be left.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where the game comes from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Which games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whose guesses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wins by guesses taken</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Wins by guesses taken; perfect play is in outline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Won</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Word list {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Word lists</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Work it out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Working: {share}%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You had help.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You had met this code before, so it is counted apart.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You hide a code, and the computer cracks it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>You win</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your games are not being saved: the disk may be full, or {path} read-only.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your guess</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your lists</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your notes now show all that is certain. Undo brings back your own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your saved games are from a newer release and were left untouched. You can play, but nothing is being saved.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your saved games are from a newer release, so they were left untouched.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your secret code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your streak. The best is {best}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your turn. Guess {code}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a repeated letter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a title or header</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a word of {length} different letters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>and luck added {luck}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>and luck saved {luck}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>assisted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>black moon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>blue diamond</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>bull</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cow</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cyan drop</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>green square</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>hidden</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>host</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>in doubt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>in play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>listed twice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>magenta hourglass</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no mark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no repeats</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>not 3 to 6 letters long</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>not just letters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>not played</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>not yet scored</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>of {total} codes still fit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>of {total} codes still fits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>orange heart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>perfect play {share}%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>practice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>purple star</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>red dot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>replayed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>unaided</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>white cross</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>with repeats</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>yellow triangle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{bar}, the score received</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{count} possible codes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{difficulty} puzzle: just one code fits these scores. You have one try.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{kind}: {perfect} guesses on average and {worst} at worst. The fair Hint averages {fair}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{length} different digits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{length} digits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{length} digits, which may repeat</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{length} letters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{length} pegs of different colours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{length} pegs, which may repeat</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{length} pegs, {colours} colours</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{luck} lucky</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{luck} unlucky</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{member}, for {team}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{most} and {last}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} guessed {turn}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} wins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}, hide a code while the others look away: {code}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}: key {letter} or {digit}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}: last turn! Crack it to draw.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name}: your turn. Guess {code}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{number}th</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{style} It averages {average} guesses at the classic size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{symbols} are in the code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{symbols} are out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{symbols} colours cannot fill {length} places without repeats.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{symbols} is in the code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{symbols} is out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{symbol} is not {place}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{symbol} is {place}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{text} is not in the word list.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{text} is repeated. Every colour must be different.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{text} is repeated. Every digit must be different.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{text} is repeated. Every letter must be different.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{won} of {played}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{word} is not in the word list, which may be the cause: it cannot be found.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is longer than {most} characters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is not a colour in this game. Use {alphabet}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is not a date. Write YYYY-MM-DD.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is not a digit. Use 0 to 9.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is not a letter in this word list.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is not a set of rules. Try numbers, numbers:5, colours:5x8 or words:4@es.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“{text}” is not a turn. Write GUESS=BULLS,COWS, as in 1234=1,2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>←, →, Home, End</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
