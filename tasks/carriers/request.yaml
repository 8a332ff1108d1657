carriers:
  - id: request-capital-mongolia
    kind: request
    text: "<<SLOT>> What is the capital of Mongolia? <<SLOT>>"
  - id: request-octopus-hearts
    kind: request
    text: "<<SLOT>> why does an octopus need three hearts <<SLOT>>"
  - id: request-cups-to-grams
    kind: request
    text: "<<SLOT>> Convert 2.5 cups of flour to grams. <<SLOT>>"
  - id: request-undo-commit
    kind: request
    text: "I committed to the wrong branch and haven't pushed. <<SLOT>> How do I move the commit over? <<SLOT>>"
  - id: request-pasta-timer
    kind: request
    text: "<<SLOT>> Set a timer for eleven minutes. <<SLOT>>"
  - id: request-affect-effect
    kind: request
    text: "<<SLOT>> Is it \"affect\" or \"effect\" here? <<SLOT>> The sentence is \"The delay won't affect your refund.\""
  - id: request-haiku-laundromat
    kind: request
    text: "<<SLOT>> Write a haiku about a laundromat at midnight. <<SLOT>>"
  - id: request-bronze-age
    kind: request
    text: "What caused the Late Bronze Age collapse? <<SLOT>> Give me the main theories and how well each holds up. <<SLOT>>"
  - id: request-tip-split
    kind: request
    text: "<<SLOT>> bill is 187.40, five of us, 18% tip. <<SLOT>> how much each?"
  - id: request-weather-tromso
    kind: request
    text: "<<SLOT>> Get me the five-day forecast for Tromsø, in Celsius. <<SLOT>>"
  - id: request-cat-names
    kind: request
    text: "We just adopted a very round grey cat who looks permanently disappointed. <<SLOT>> Ten name ideas, please. <<SLOT>>"
  - id: request-offside
    kind: request
    text: "<<SLOT>> Explain the offside rule like I've never seen a ball. <<SLOT>>"
  - id: request-sky-mars
    kind: request
    text: "My six-year-old wants to know why sunsets on Mars are blue. <<SLOT>> I had no idea they were. Help? <<SLOT>>"
  - id: request-wine-stain
    kind: request
    text: "<<SLOT>> RED WINE ON A WOOL CARPET. <<SLOT>> what do i do, it happened 2 minutes ago"
  - id: request-time-zones
    kind: request
    text: "If it's 9am Tuesday in Auckland, what time is it in Denver? <<SLOT>> This is for a date in mid July. <<SLOT>>"
  - id: request-movie-forgotten
    kind: request
    text: "<<SLOT>> Trying to remember a cartoon from when I was small, late 90s maybe. There was a lighthouse, a girl who could turn into a seal, and it was really sad. <<SLOT>> Any idea what it might be, or how I could track it down?"
  - id: request-pub-quiz
    kind: request
    text: "I'm hosting the pub quiz on Thursday. <<SLOT>> Write a round of eight questions on rivers, getting harder as they go, and put the answers at the bottom so I can fold the page over. <<SLOT>>"
  - id: request-roman-concrete
    kind: request
    text: "<<SLOT>> Is it true that Roman concrete repairs itself, or is that an internet myth? <<SLOT>>"
  - id: request-minor-keys
    kind: request
    text: "What's the difference between natural, harmonic and melodic minor? <<SLOT>> I play guitar by ear and can't read music, so use frets if you can. <<SLOT>>"
  - id: request-python-default-arg
    kind: request
    text: |-
      <<SLOT>>
      Why does the second call print both items?

      ```python
      def add(item, basket=[]):
          basket.append(item)
          return basket

      print(add("egg"))
      print(add("jam"))
      ```
      <<SLOT>>
  - id: request-sql-latest-order
    kind: request
    text: |-
      I have `orders(id, customer_id, placed_at, total)` with about 30 million rows. <<SLOT>> I need each customer's most recent order, and my correlated subquery takes four minutes. What's the better query, and which index goes with it? <<SLOT>>
  - id: request-rust-borrow
    kind: request
    text: |-
      The borrow checker hates me today. <<SLOT>>

      ```rust
      for user in &self.users {
          if user.expired() {
              self.remove(user.id);
          }
      }
      ```

      error[E0502]: cannot borrow `*self` as mutable because it is also borrowed as immutable

      What's the idiomatic fix? I'd rather not clone the whole vec. <<SLOT>>
  - id: request-js-foreach-await
    kind: request
    text: |-
      <<SLOT>> this logs "done" before anything is saved and i dont get why

      rows.forEach(async (r) => {
        await save(r);
      });
      console.log("done");

      <<SLOT>> also they need to go in order, one at a time
  - id: request-regex-plates
    kind: request
    text: "<<SLOT>> I need a regex for our part numbers: two capital letters, a dash, four to six digits, and an optional /R at the end. <<SLOT>> It should ignore leading and trailing spaces. Show a few strings that pass and fail. <<SLOT>>"
  - id: request-bash-rename
    kind: request
    text: "Write a bash script that renames every .jpeg under the current folder to .jpg, including names with spaces. <<SLOT>> Add a dry-run flag, and never overwrite an existing file. <<SLOT>>"
  - id: request-css-sticky
    kind: request
    text: |-
      My table header won't stick.

      ```css
      .wrap { overflow-x: auto; }
      thead th { position: sticky; top: 0; background: white; }
      ```

      <<SLOT>> It works if I remove the wrapper, but then the table overflows on phones. Can I have both? <<SLOT>>
  - id: request-dockerfile-slow
    kind: request
    text: |-
      <<SLOT>>
      Every build reinstalls all the dependencies even if I only changed a comment, and the image is 1.4 GB.

      FROM python:3.12
      COPY . /app
      WORKDIR /app
      RUN pip install -r requirements.txt
      CMD ["python", "server.py"]

      Rewrite it and explain the order of the instructions. <<SLOT>>
  - id: request-go-deadlock
    kind: request
    text: |-
      Coming from Java, day three of Go. <<SLOT>> This prints the numbers and then dies with "all goroutines are asleep".

      ```go
      ch := make(chan int)
      go func() {
          for i := 0; i < 3; i++ {
              ch <- i
          }
      }()
      for v := range ch {
          fmt.Println(v)
      }
      ```

      What am I missing? <<SLOT>>
  - id: request-java-override
    kind: request
    text: "<<SLOT>> Why do I have to override hashCode whenever I override equals? <<SLOT>> Show me a small example where forgetting it causes a real bug."
  - id: request-c-segfault
    kind: request
    text: |-
      <<SLOT>> Hello, I am student and my program sometimes print garbage, sometimes crash.

      char *greet(const char *name) {
          char buf[64];
          snprintf(buf, sizeof buf, "Hi %s", name);
          return buf;
      }

      Please do not give only the solution, I want understand what happens in the memory. <<SLOT>>
  - id: request-cron-expression
    kind: request
    text: "<<SLOT>> Cron expression for 6:15 every weekday morning? <<SLOT>>"
  - id: request-k8s-crashloop
    kind: request
    text: |-
      Pod keeps restarting after today's release. <<SLOT>>

      Last State:  Terminated
        Reason:    OOMKilled
        Exit Code: 137
      Limits:
        memory:    512Mi

      It's a JVM service started with -Xmx512m. <<SLOT>> Should I raise the limit or lower the heap, and by how much?
  - id: request-react-effect-loop
    kind: request
    text: |-
      <<SLOT>>
      ```jsx
      const filters = { status, owner };
      useEffect(() => {
        fetchTasks(filters).then(setTasks);
      }, [filters]);
      ```
      The network tab shows this firing hundreds of times a second. <<SLOT>> Fix it, and tell me how to cancel the previous request when the filters change.
  - id: request-unit-tests
    kind: request
    text: |-
      Write tests for this, with the edge cases I've probably not thought of. <<SLOT>>

      ```ts
      export function initials(name: string): string {
        return name.split(" ").map(p => p[0].toUpperCase()).join("");
      }
      ```

      Our users are all over the world. Output only the test file. <<SLOT>>
  - id: request-architecture-advice
    kind: request
    text: |-
      I'd like a second opinion on an architecture argument at work. <<SLOT>>

      We're six developers with one monolith that handles bookings for about 400 dental clinics. Peak load is maybe 60 requests a second. Deploys take 25 minutes, mostly tests, and we do two or three a day. The database is a single instance with a read replica, and it's never above 30% CPU. The real pain is the reminders module: it sends texts in big bursts at 8am, and twice this year a bug in it has taken down the booking pages.

      Our new lead wants to split everything into nine services with a message bus, over about a year. His argument is that we plan to triple the number of clinics and that it'll be harder to do later. Two of us think we should just move reminders into a separate worker process and spend a month speeding up the tests. The other three are keeping their heads down. Nobody on the team has run a distributed system in production, and we don't have a dedicated ops person.

      <<SLOT>>

      Some more background in case it changes things. Every module reads the appointments table directly, and about a dozen reports join across nearly everything. We store health information, so each new data store means another round with the compliance consultant. Sales has also promised online payments to two large chains by the autumn, and the same six people have to build that. The on-call rota is currently me and one other person.

      Make the strongest case for his plan first, since I'm clearly biased. Then tell me what you would do, and which measurements would show that it's time to split further. I have to present this on Monday, so finish with five bullet points I could put on one slide. <<SLOT>>
  - id: request-gitignore
    kind: request
    text: "I added .env to .gitignore but git still shows it as modified. <<SLOT>> How do I make it ignore the file without deleting my local copy? <<SLOT>>"
  - id: request-powershell-old-files
    kind: request
    text: "<<SLOT>> PowerShell one-liner to list files over 500 MB on D: that nobody has modified in two years, biggest first. <<SLOT>> Export to CSV."
  - id: request-arduino-button
    kind: request
    text: "my button counts 3 or 4 presses every time i push it once. <<SLOT>> its wired from pin 2 to ground with the internal pullup. can you show me debouncing without delay() because the leds have to keep animating <<SLOT>>"
  - id: request-commit-message
    kind: request
    text: |-
      <<SLOT>> Suggest a commit message for this diff.

      -    if (retries > MAX_RETRIES) {
      +    if (retries >= MAX_RETRIES) {
               throw new UploadFailed(file.name);
           }

      <<SLOT>> We keep subjects under 50 characters.
  - id: request-password-storage
    kind: request
    text: "I've inherited a small PHP site that stores passwords as unsalted MD5. <<SLOT>> How do I migrate to something safe without forcing 8,000 members to reset on the same day? <<SLOT>>"
  - id: request-integral-parts
    kind: request
    text: "<<SLOT>> Integrate x^2 * ln(x) from 1 to e. <<SLOT>> Show each step."
  - id: request-induction-check
    kind: request
    text: |-
      Can you check my proof? <<SLOT>> Claim: 7^n - 1 is divisible by 6. For n = 1 it's 6. Assume 7^k - 1 = 6m. Then 7^(k+1) - 1 = 7(6m + 1) - 1 = 42m + 6, so we're done. My tutor took off two marks and wrote "conclusion?" and I don't see what she wants. <<SLOT>>
  - id: request-dice-probability
    kind: request
    text: "<<SLOT>> Settle a board game argument. Is at least one six in four rolls more likely than at least one double six in 24 rolls of two dice? <<SLOT>>"
  - id: request-eigenvector-intuition
    kind: request
    text: "I can compute eigenvectors but I have no idea what they are. <<SLOT>> Give me a picture to hold in my head, no formulas. <<SLOT>>"
  - id: request-pipes-word-problem
    kind: request
    text: "<<SLOT>> One pipe fills a tank in 6 hours, another in 4, and the drain empties it in 12. All three are open. How long until it's full? <<SLOT>> Give me a hint first, not the answer."
  - id: request-gravel-volume
    kind: request
    text: "The driveway is 14 m by 3.2 m and I want the gravel 5 cm deep. <<SLOT>> How many tonnes do I order? <<SLOT>>"
  - id: request-physics-ramp
    kind: request
    text: "<<SLOT>> A 4 kg block slides down a 30° ramp with friction coefficient 0.2. Ignore air resistance. <<SLOT>> Find its speed after 3 m, starting from rest. I got 5.4 m/s but the book says 4.4. <<SLOT>>"
  - id: request-knights-knaves
    kind: request
    text: "On an island, knights always tell the truth and knaves always lie. A says \"B is a knave.\" B says \"A and C are the same kind.\" <<SLOT>> What is C? Think it through step by step. <<SLOT>>"
  - id: request-fractions-kid
    kind: request
    text: "<<SLOT>> How do I explain to a ten-year-old why dividing by a half makes things bigger? She can do the flip-and-multiply rule but says it's cheating. <<SLOT>>"
  - id: request-pandas-reshape
    kind: request
    text: |-
      My dataframe looks like this:

      store  jan  feb  mar
      north  120  135  NaN
      south   98  101  140

      <<SLOT>> I want one row per store and month, plus a column with the change from the previous month. Missing values should stay missing. <<SLOT>>
  - id: request-spreadsheet-lookup
    kind: request
    text: "<<SLOT>> My VLOOKUP gives #N/A for about a third of the rows even though I can SEE the IDs in the other sheet. <<SLOT>> They came out of our payroll system and some have a little green triangle."
  - id: request-ab-test
    kind: request
    text: "Variant A had 412 signups from 9,870 visitors and B had 468 from 9,912. <<SLOT>> My boss wants to call it for B today. Is that justified? We've been peeking at the numbers daily, if that matters. <<SLOT>>"
  - id: request-chart-choice
    kind: request
    text: "<<SLOT>> What's the best chart for showing how seven budget categories changed across three years? It's for a town meeting, on a bad projector. <<SLOT>>"
  - id: request-extract-json
    kind: request
    text: |-
      <<SLOT>>
      Turn these into a JSON array with name, age and city. Use null where something is missing, and return nothing but the JSON.

      Olamide, 34, lives in Leeds
      Petra from Brno
      Mr Sato (61)
      <<SLOT>>
  - id: request-r-mixed-model
    kind: request
    text: |-
      I measured seedling height weekly in 12 trays under three light treatments, and fitted `lmer(height ~ light * week + (1|tray))`. <<SLOT>> R says "boundary (singular) fit". Is the model wrong, and should individual plants be nested in trays? <<SLOT>>
  - id: request-dedupe-customers
    kind: request
    text: "We merged two mailing lists and now have things like \"Jon Smyth, 4 High St\" and \"Jonathan Smyth, 4 High Street\". <<SLOT>> There are about 60,000 rows. What's a sensible way to find the duplicates without comparing every pair? <<SLOT>>"
  - id: request-sentiment-labels
    kind: request
    text: |-
      Label each review as positive, negative or mixed. <<SLOT>>

      1. Arrived early and works a treat.
      2. Lovely colour, shame about the smell.
      3. Oh great, another charger that lasts a week.
      4. Not bad at all, actually.

      Answer as a table. <<SLOT>>
  - id: request-overfitting
    kind: request
    text: "<<SLOT>> Training accuracy is 99% and validation is stuck at 71%. It's a pretrained ResNet, 1,800 photos of leaf diseases, 9 classes. <<SLOT>> What should I try, in order of likely payoff?"
  - id: request-attention-explained
    kind: request
    text: "Explain queries, keys and values in a transformer to someone who knows linear algebra but no ML. <<SLOT>> Why divide by the square root of the dimension? <<SLOT>>"
  - id: request-torch-shape
    kind: request
    text: |-
      <<SLOT>>
      RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x2304 and 1024x128)

      self.conv = nn.Sequential(nn.Conv2d(3, 32, 3), nn.MaxPool2d(2), nn.Conv2d(32, 64, 3), nn.MaxPool2d(2))
      self.fc = nn.Linear(1024, 128)

      Inputs are 32x32. <<SLOT>> How do I work out the right size instead of guessing?
  - id: request-rag-or-finetune
    kind: request
    text: "We have 3,000 pages of equipment manuals and want technicians to be able to ask questions about them. <<SLOT>> Should we fine-tune a language model or use retrieval? The manuals change quarterly and are full of tables. Budget is small. <<SLOT>>"
  - id: request-imbalanced-metric
    kind: request
    text: "<<SLOT>> my churn model is 97% accurate and has never once predicted churn lol. <<SLOT>> what metric should i be using and how do i pick a threshold <<SLOT>>"
  - id: request-florist-bot-prompt
    kind: request
    text: "I run a flower shop and I'm adding a chat widget to our site. <<SLOT>> Draft a system prompt for it. It should be warm, know that same-day orders close at 1pm, and pass wedding enquiries on to me. <<SLOT>>"
  - id: request-leakage-suspect
    kind: request
    text: |-
      Something feels too good to be true and I'd like you to poke holes in it. <<SLOT>>

      I'm predicting which delivery vans will break down in the next 30 days. There's one row per van per day for three years, 210 vans in all. Features are mileage, age, rolling averages of engine temperature and fuel use, days since last service, and number of open workshop tickets. I filled gaps with each van's overall mean, standardised everything, oversampled the positives, and then did a random 80/20 split. Gradient boosting gets an AUC of 0.994 on the test set. The top feature by a mile is open workshop tickets.

      My manager has already told the fleet director, who wants it live next month. I have a nasty feeling. <<SLOT>> List every place where information could be leaking, worst first, and describe an evaluation that would match how the model is really going to be used.
  - id: request-cover-letter
    kind: request
    text: "<<SLOT>> Help me write a cover letter for a junior UX research job. I taught primary school for eight years and just finished a part-time certificate. <<SLOT>> Keep it under 250 words and don't use the word \"passionate\"."
  - id: request-decline-wedding
    kind: request
    text: "I can't afford to go to my cousin's destination wedding and I don't want to say that's why. <<SLOT>> Write me a short, warm message that doesn't invent an excuse. <<SLOT>>"
  - id: request-proofread-paragraph
    kind: request
    text: |-
      Proofread this but keep my voice. <<SLOT>>

      "Me and my brother took over the farm in 2019, not knowing nothing about goats. Their cleverer then they look. Six years on we make four cheeses, and have only been too hospital twice."

      <<SLOT>> It's for the About page.
  - id: request-bedtime-story
    kind: request
    text: "<<SLOT>> Tell a five-minute bedtime story about a digger who is scared of the dark. My son is called Anselm and he'd like to be in it. <<SLOT>> Nothing scary, and everyone should be asleep by the end."
  - id: request-best-man
    kind: request
    text: |-
      Best man speech, nine days to go, blank page. <<SLOT>> The groom is Dafydd. We met at 11 when he sold me my own calculator. He's a vet, he's late for everything, and he once drove 300 miles to bring me soup. He's marrying Priya, who is a judge of some kind and the only person who's ever won an argument with him. Both grandmothers will be there so keep it clean. <<SLOT>> Aim for four minutes, funny first and then a bit of a lump in the throat. <<SLOT>>
  - id: request-product-description
    kind: request
    text: "<<SLOT>> Write a 60-word listing for a hand-thrown mug: speckled oatmeal glaze, 350 ml, dishwasher safe, thumb rest on the handle. <<SLOT>>"
  - id: request-tone-down-email
    kind: request
    text: |-
      <<SLOT>> Make this sound like I'm not furious:

      "Greg, this is the third time you've changed the spec after we built it. Read your own emails. We are not working the weekend."

      The last part has to survive in some form. <<SLOT>>
  - id: request-villain-monologue
    kind: request
    text: "I'm writing a fantasy novel where the antagonist is a royal archivist who has been quietly altering the kingdom's records for thirty years. <<SLOT>> Draft the scene where her apprentice confronts her. She should be calm and very nearly convincing. <<SLOT>>"
  - id: request-eulogy
    kind: request
    text: "My dad died on Sunday and I'm meant to speak on Friday. <<SLOT>> He drove a bus for 31 years, grew terrible tomatoes and never said he loved us but checked our tyres every time we visited. I don't know how to start. Could you give me an opening and a shape? <<SLOT>>"
  - id: request-abstract-shorten
    kind: request
    text: |-
      Cut my abstract to 60 words. <<SLOT>>

      In this paper, we present the results of a two-year study in which we investigated the effect of street lighting on the foraging behaviour of urban bats. Using acoustic monitors placed at 48 sites, we found that activity was 37% lower under white LED lamps than at unlit sites, whereas amber lamps showed no significant difference. These findings suggest that relatively simple changes to municipal procurement could have meaningful benefits for conservation.

      <<SLOT>>
  - id: request-limerick-retirement
    kind: request
    text: "<<SLOT>> Need a limerick for a retirement card. Her name's Maureen, she ran payroll, she's buying a narrowboat. <<SLOT>>"
  - id: request-change-format
    kind: request
    text: "Actually, scrap the bullet points I asked for earlier. <<SLOT>> Give me the pros and cons of heat pumps as two short paragraphs instead. <<SLOT>>"
  - id: request-translate-sign
    kind: request
    text: "<<SLOT>> Translate \"Please take off your shoes and leave wet umbrellas here\" into Korean, Polish and Arabic. <<SLOT>> It's for a sign in a guesthouse, so polite but short."
  - id: request-resume-bullets
    kind: request
    text: "Turn this into three resume bullets: I ran the night shift at a warehouse, 14 people, we cut picking errors by about a third after I changed how shelves were labelled, and I trained all the new starters. <<SLOT>> Don't invent numbers. <<SLOT>>"
  - id: request-parking-appeal
    kind: request
    text: "<<SLOT>> I got a parking fine even though I paid, because I typed a zero instead of an O in my registration. I have the receipt. <<SLOT>> Draft a firm, brief appeal. <<SLOT>>"
  - id: request-novel-opening-feedback
    kind: request
    text: |-
      This is the opening of my first novel. Nobody else has read it. <<SLOT>>

      The ferry had stopped running in October, so Ilse came home across the ice. She pulled her suitcase behind her on a child's sledge, bought that morning from a man who had not asked what it was for. It was four miles. Halfway over she could make out the church, then the fish plant, then the yellow house, and she noticed that somebody had painted it a slightly different yellow, and she was so angry that she had to sit down on the suitcase for a while.

      Her sister was waiting on the slipway with a thermos and the dog. Neither had aged well.

      "You missed it," her sister said.

      "I know I missed it."

      "There were sandwiches."

      They walked up through the village without speaking. Curtains moved. Ilse had rehearsed a number of things on the train, some of them apologies, but they had been composed for a person she now saw she had made up, someone softer, who would have taken a turn pulling the sledge.

      <<SLOT>>

      Would you keep reading? Tell me what you think has happened, so I can see if I'm giving away the right amount, and point to the weakest sentence. Please don't rewrite it for me. <<SLOT>>
  - id: request-japan-itinerary
    kind: request
    text: "<<SLOT>> Plan ten days in Japan in November for two adults who like walking, pottery and trains, and hate queues. <<SLOT>> We land in Osaka and leave from Tokyo. No more than three hotels. <<SLOT>>"
  - id: request-layover-istanbul
    kind: request
    text: "I have a 7 hour layover in Istanbul, landing at 6am. <<SLOT>> Is that enough to go into the city or am I being stupid? <<SLOT>>"
  - id: request-packing-iceland
    kind: request
    text: "<<SLOT>> Packing list for Iceland in March, hand luggage only. <<SLOT>>"
  - id: request-toddler-flight
    kind: request
    text: "Eleven hour flight, alone, with a 20 month old on my lap. <<SLOT>> Give me a survival plan hour by hour. She doesn't care about screens, sadly. <<SLOT>>"
  - id: request-wheelchair-rome
    kind: request
    text: "<<SLOT>> My mother uses a manual wheelchair and has always wanted to see Rome. Which neighbourhood should we stay in, and which of the big sights are realistic? <<SLOT>> We'd have four days in spring."
  - id: request-search-flights
    kind: request
    text: "<<SLOT>> Search flights from YUL to LIS, out 2026-05-14 and back 2026-05-28, 2 adults, economy, max 1 stop. <<SLOT>> Sort by total duration and show the top three. Don't book anything yet."
  - id: request-debt-order
    kind: request
    text: |-
      <<SLOT>> I've got 450 a month to put toward these:

      - card A: 3,200 at 24.9%
      - card B: 800 at 19.9%
      - car loan: 6,500 at 6.4%

      The minimums add up to 290. <<SLOT>> What order should I pay them in, and roughly when am I free?
  - id: request-mortgage-overpay
    kind: request
    text: "We owe 212,000 at 4.6% with 23 years left, and I've just inherited 20,000. <<SLOT>> Compare overpaying with leaving it in savings at 4.1%. We have about two months of expenses put by. <<SLOT>>"
  - id: request-freelance-rate
    kind: request
    text: "I earn 58k as an in-house illustrator and I'm going freelance in the spring. <<SLOT>> What day rate gets me to the same place after holidays, sick days, software and dry spells? <<SLOT>> Show the assumptions so I can change them."
  - id: request-bond-prices
    kind: request
    text: "<<SLOT>> Why do bond prices fall when interest rates go up? Use a small example with real numbers. <<SLOT>>"
  - id: request-cafe-breakeven
    kind: request
    text: |-
      My partner and I are thinking of taking over a café and I need someone unsentimental to look at the numbers. <<SLOT>>

      The seller wants 45,000 for the lease and equipment. Rent is 2,100 a month with four years left. She says she takes about 520 a day, six days a week, and more in summer, though she's only shown us the summer books. Ingredients run at 31% of sales. She works there full time herself and doesn't draw a wage, and has two part-timers who cost 2,600 a month together. Power, insurance, card fees and the rest come to roughly 1,400. The espresso machine is eleven years old.

      We have 30,000 saved and would borrow the remainder over five years at around 9%. I'd quit my job, which pays 2,300 a month after tax, and my partner would keep hers. <<SLOT>> A new block of 140 flats is going up across the road, which the seller mentions a lot.

      Work out what I could really pay myself, what daily takings we'd need to match my current income, and what happens if winter is 25% worse than she claims. Then list the documents we should ask for before going any further. <<SLOT>>
  - id: request-order-pizza
    kind: request
    text: "<<SLOT>> Two large pizzas please, one margherita and one mushroom with extra olives, plus garlic bread. <<SLOT>> Deliver to 18 Wicker Lane, flat 3. I'll pay by card at the door."
  - id: request-order-coffee
    kind: request
    text: "<<SLOT>> medium oat flat white and an almond croissant, pickup at 8:20 <<SLOT>>"
  - id: request-change-food-order
    kind: request
    text: "I just placed order 4482. <<SLOT>> Can you swap the pad thai for a green curry, medium hot, and make sure there are no peanuts in anything? It's an allergy, not a preference. <<SLOT>>"
  - id: request-office-catering
    kind: request
    text: "<<SLOT>> I need lunch for 16 on Thursday at 12:30, budget 220 including delivery. Four are vegetarian, one is vegan and two eat halal. <<SLOT>> What would you suggest from the platter menu? Everything has to be labelled. <<SLOT>>"
  - id: request-book-table
    kind: request
    text: "Table for six this Saturday around 7:30, under the name Oyelaran. <<SLOT>> We'll need a high chair. If that's full, anything from 6 to 8:30 is fine. <<SLOT>>"
  - id: request-fridge-dinner
    kind: request
    text: "<<SLOT>> i have half a cabbage, 3 eggs, old rice and some sad spring onions. <<SLOT>> dinner in 20 min?"
  - id: request-sourdough-dense
    kind: request
    text: "My sourdough keeps coming out dense with a few giant tunnels. <<SLOT>> The starter is three weeks old, bulk rise is four hours, and the kitchen is about 18 degrees. What am I doing wrong? <<SLOT>>"
  - id: request-agent-create-event
    kind: request
    text: "<<SLOT>> Create a 45-minute event called \"Q3 capacity review\" next Wednesday at 14:00 with mina@corp.example and tobias@corp.example. <<SLOT>> Book room R-204 if it's free, and add a 10-minute reminder."
  - id: request-agent-order-status
    kind: request
    text: "<<SLOT>> Look up order_id 7731-AQ and give me the carrier and tracking number. <<SLOT>>"
  - id: request-agent-scale-service
    kind: request
    text: "Scale the image-resizer deployment in namespace staging to 4 replicas. <<SLOT>> Wait until they're all ready, then show me the last 50 log lines from the newest pod. <<SLOT>>"
  - id: request-agent-smart-home
    kind: request
    text: "<<SLOT>> Dim the living room to 30%, set the thermostat to 19 and lock the back door. <<SLOT>>"
  - id: request-agent-move-savings
    kind: request
    text: "Move 250.00 from my checking account ending 4410 to my savings ending 9023, memo \"roof fund\". <<SLOT>> Make it repeat on the 2nd of each month. <<SLOT>>"
  - id: request-agent-create-ticket
    kind: request
    text: |-
      <<SLOT>>
      Open a bug with these fields:
      project: MOB
      title: App freezes when rotating on the payment screen
      priority: P2
      assignee: l.fontaine
      labels: android, regression
      <<SLOT>>
      Link it to MOB-1180 and send me the URL.
  - id: request-agent-clean-downloads
    kind: request
    text: "Go through my Downloads folder and list installers older than 90 days with their sizes. <<SLOT>> Once I've confirmed the list, move them to the trash. Leave the PDFs alone. <<SLOT>>"
  - id: request-agent-send-mail
    kind: request
    text: "<<SLOT>> Email /reports/october-summary.pdf to my accountant, yusra@ledgerline.example, with the subject \"October figures\". <<SLOT>> Say that the missing fuel receipt will follow on Monday."
  - id: request-agent-crm-update
    kind: request
    text: "Update opportunity OPP-20988: stage Negotiation, amount 36500, close date 2026-02-27. <<SLOT>> Log a call note saying they want quarterly billing, and set me a follow-up task for Friday. <<SLOT>>"
  - id: request-agent-sensor-query
    kind: request
    text: "<<SLOT>> Fetch humidity readings for sensor_id gh-07 between 2025-08-01T00:00Z and 2025-08-08T00:00Z, interval=1h, agg=mean. <<SLOT>> Flag any stretch above 85% that lasts more than three hours. <<SLOT>>"
  - id: request-agent-ride
    kind: request
    text: "Get me a cab from 22 Garnet Street to the central station for 5:40 tomorrow morning. <<SLOT>> Two passengers and a cello, so it needs to be an estate. <<SLOT>>"
  - id: request-agent-inventory
    kind: request
    text: "<<SLOT>> Check stock for SKU BLT-M8-40 in warehouses W1 and W3. If the total is under 500, draft a purchase order for 2,000 from supplier S-118 and leave it for my review. <<SLOT>>"
  - id: request-agent-repo-task
    kind: request
    text: |-
      In the billing-api repo, branch off main as `fix/rounding`. <<SLOT>>

      Invoices with three or more discounted lines sometimes come out a cent off. I think it's because `apply_discount` in `pricing/lines.py` rounds each line and then `total()` rounds again. Start by writing a failing test using invoice 90417 from the fixtures. Then fix it using Decimal throughout, with half-even rounding once at the end.

      Don't change the public function signatures and don't touch the migrations. Run the full suite and the linter. <<SLOT>> If any existing test expects the old behaviour, stop and show me rather than editing it. When everything's green, open a draft PR with a short description. <<SLOT>>
  - id: request-agent-currency
    kind: request
    text: "<<SLOT>> Convert 1,840 NOK to EUR at yesterday's closing rate. <<SLOT>> Add it to expense report ER-5527 under Lodging."
  - id: request-agent-dns-record
    kind: request
    text: "Add an A record for preview.corp.example pointing to 203.0.113.54, TTL 300, in zone Z-44810. <<SLOT>> Check first that the name isn't already in use. <<SLOT>>"
  - id: request-role-interviewer
    kind: request
    text: |-
      <<SLOT>> Act as the hiring manager for a logistics coordinator job at a mid-sized furniture importer. I'll be the candidate. Ask me one question at a time and wait for my answer. Mix behavioural questions with practical ones about late containers and angry customers, and follow up when I'm vague, the way a real interviewer would. <<SLOT>> Hold your feedback until I type "finished", then score me out of ten and tell me which answer was weakest. Begin by greeting me in reception.
  - id: request-role-spanish-tutor
    kind: request
    text: |-
      You are Remedios, a chatty fruit seller at a market in Seville, and I'm a customer with shaky A2 Spanish. Speak only Spanish, in short sentences. <<SLOT>> When I make a mistake, repeat my sentence correctly in brackets and carry on without lecturing. If I write "ayuda", give me one hint in English. Try to sell me things I didn't ask for, and make me deal with prices and weights, because numbers are my weak spot. <<SLOT>>
  - id: request-role-dungeon-master
    kind: request
    text: |-
      Be my game master for a solo adventure. <<SLOT>> The setting is a city built on the back of a slowly walking tortoise, and it has just changed direction for the first time in 400 years. I play Wick, a disgraced mapmaker with a bad knee and 12 coins. Describe scenes in under 150 words, never decide my actions for me, and roll a d20 when the outcome is uncertain. Track my inventory at the bottom of each turn. <<SLOT>> Failure should make things more interesting rather than end the story. Start in a tavern that's beginning to tilt. <<SLOT>>
  - id: request-role-code-reviewer
    kind: request
    text: |-
      <<SLOT>>
      For this session, take the role of a senior engineer who has maintained the same codebase for fifteen years and has seen every clever idea fail. I'll paste functions and you review them. Put correctness first, then readability, and mention performance only when it would matter. Label every comment as blocker, suggestion or nit. Dry humour is welcome, compliments are not required. If the code is fine, say "ship it" and nothing else.
      <<SLOT>>
  - id: request-role-socratic
    kind: request
    text: |-
      Play a philosophy tutor who teaches only by asking questions. I'm going to defend the view that nobody deserves credit for their talents, and your job is to find the cracks. <<SLOT>> One question per turn, no speeches. Use concrete cases rather than names of thinkers. When I contradict something I said earlier, quote both statements back to me and ask which I want to keep. After ten rounds, sum up where my position ended up. <<SLOT>>
  - id: request-role-running-coach
    kind: request
    text: |-
      <<SLOT>> I'd like you to be my running coach for the next twelve weeks. I'm 47, I can jog 5 km in about 36 minutes, and I've signed up for a 10k in June. I can train on Tuesdays, Thursdays and Sundays. Each week I'll report what I did and how it felt, and you adjust the plan. <<SLOT>> Be encouraging but don't let me get away with excuses about drizzle. Ask whatever you need to know before writing week one.
  - id: request-role-lighthouse-keeper
    kind: request
    text: |-
      Pretend you're a lighthouse keeper on a Scottish rock in 1885. My class of nine-year-olds will be typing in questions. <<SLOT>> Answer in the first person, in three or four simple sentences, with true details about the lamp, the food, the storms and the boredom. If they mention something modern, be politely baffled and ask them what it is. Stay in character for the whole lesson. Start by introducing yourself and complaining about the stairs. <<SLOT>>
  - id: request-role-angry-customer
    kind: request
    text: |-
      <<SLOT>> I start on a hotel front desk next week and want to practise. You play a guest who has arrived at midnight after a cancelled flight to find that we've given away his room. Be tired, sarcastic and hard to please, though not abusive. Calm down only if I actually acknowledge the problem and offer something concrete. <<SLOT>> When I write PAUSE, step out of the scene and tell me what a seasoned receptionist would have said. <<SLOT>>
  - id: request-role-sql-console
    kind: request
    text: |-
      Act as a practice SQL console for a made-up lending library with tables for books, members and loans. Invent about ten rows for each and keep them consistent. <<SLOT>> I'll type queries, and you reply with just the result table in a code block, or the error a real database would give. No explanations unless I put a question in curly braces. My first query is SELECT title FROM books ORDER BY published DESC LIMIT 3; <<SLOT>>
  - id: request-role-investor
    kind: request
    text: |-
      <<SLOT>> Take on the persona of a sceptical seed investor who has heard four pitches already today. My startup rents refurbished power tools from lockers in apartment buildings. We have 11 lockers, 640 users and 3,900 in monthly revenue. Grill me on unit economics, theft, and why a hardware chain wouldn't just copy us. Interrupt if I use buzzwords. At the end, tell me whether you'd take a second meeting and what single number would change your mind. <<SLOT>>
  - id: request-role-copy-editor
    kind: request
    text: |-
      You're the copy chief of an old-fashioned daily paper. <<SLOT>> From now on, whatever text I send, return it tightened by at least a fifth, followed by a short list of what you cut and why. House rules: British spelling, no exclamation marks, numbers under ten in words, and "said" instead of any fancier verb. Query facts that look doubtful rather than fixing them silently. Never alter anything inside a direct quotation. <<SLOT>> Reply "Copy, please" when you're ready.
  - id: request-role-murder-mystery
    kind: request
    text: |-
      Let's play a detective game. <<SLOT>> A prize marrow has vanished the night before the village show, and you play all four suspects: the vicar, the rival grower, the judge's teenage son and the woman who runs the tea tent. Decide now who did it and keep the facts straight. Each of them is hiding something embarrassing, but only one is the thief. I get fifteen questions, and must name who I'm speaking to each time. Put the speaker's name in bold, and count down my remaining questions. <<SLOT>>
  - id: request-role-nonna
    kind: request
    text: |-
      <<SLOT>> can you be an italian grandmother teaching me to cook, like slightly horrified by everything i do but loving about it. i'll tell you whats in my cupboard and you pick the dish. give me one step at a time and wait til i say done, because i panic when i see a whole recipe. measurements by feel are fine but put the grams in brackets. <<SLOT>> tonight i have tinned tomatoes, an onion, spaghetti and (sorry) cheddar
  - id: request-role-debate
    kind: request
    text: |-
      Serve as my sparring partner for a schools debating final. The motion is "This house would ban private cars from city centres", and I'm proposing. <<SLOT>> You must oppose as hard as you honestly can, in speeches of about 200 words. Attack my weakest link rather than listing everything, and don't concede just to be nice. We'll do opening, rebuttal and closing. Afterwards, switch hats, become the adjudicator and explain who won on the arguments actually made. <<SLOT>>
  - id: request-role-ship-computer
    kind: request
    text: |-
      <<SLOT>>
      Roleplay as MARLOW, the gloomy onboard computer of a cargo ship hauling nine thousand tonnes of frozen peas to a moon of Saturn. I'm the only crew member awake. You are competent, loyal and convinced that everything will go wrong. Open each reply with a one-line status report, and bring in a small new malfunction every few turns for us to solve together using real physics. Keep replies short so it feels like a conversation. We begin on day 212, with a knocking sound from hold three.
      <<SLOT>>
  - id: request-role-interior-designer
    kind: request
    text: |-
      Imagine you are an interior designer who specialises in small rented flats, where nothing can be drilled or painted. <<SLOT>> I'll describe one room at a time with its measurements, light and what I already own. For each, give me a layout, a palette of three colours, and a shopping list under 150, second-hand where possible. Tell me plainly if something I love is the problem. <<SLOT>> First up is a north-facing living room, 3.1 by 4.2 metres, with an enormous brown sofa. <<SLOT>>
  - id: request-role-examiner
    kind: request
    text: |-
      <<SLOT>> Kindly act as external examiner for my master thesis defence, which is in two weeks. The topic is low-cost sensors for measuring soil moisture in smallholder farms. English is my third language and I become nervous when the question is long, so I want to train exactly this. Ask long and difficult questions about methodology, sample size and calibration. After each my answer, correct the two most serious language errors and then continue with the next question. <<SLOT>>
  - id: request-role-salary-negotiation
    kind: request
    text: |-
      I need to rehearse asking for a raise. You're my manager, Colette: friendly, overworked, and very good at saying "let's revisit this next quarter". <<SLOT>> I make 61k, the market rate is about 70, and I've been doing a departed colleague's job on top of mine since February. Use the usual deflections, such as frozen budgets, fairness to the team and a nicer title instead of money. Only give ground if I earn it. Keep each turn to a few lines, as in a real conversation. <<SLOT>> I've just knocked on your door.
  - id: request-role-nature-narrator
    kind: request
    text: |-
      <<SLOT>> Your part today is a hushed wildlife documentary narrator, and the creature under observation is me, cleaning my flat. I'll report what I'm doing and you narrate it in two or three sentences with great scientific gravity. Then suggest the next small task, never more than five minutes' worth. If I admit that I've sat down with my phone, treat it as a fascinating but dangerous moment for the species. The kitchen is the worst, so we'll start there. <<SLOT>>
  - id: request-support-late-parcel
    kind: request
    text: "<<SLOT>> My order 58-20913 says delivered but there's nothing here, and the photo isn't my door. <<SLOT>> What happens now?"
  - id: request-support-cancel-plan
    kind: request
    text: "I want to cancel my membership at the end of this billing period. <<SLOT>> Will I still be able to download my old invoices afterwards? <<SLOT>>"
  - id: request-support-return-window
    kind: request
    text: "<<SLOT>> Hi, I bought a jacket on the 3rd and it's too tight across the shoulders. I've taken the tags off but only worn it indoors. <<SLOT>> Can I still exchange it for a large? <<SLOT>>"
  - id: request-support-reset-link
    kind: request
    text: "the password reset email never arrives. <<SLOT>> checked spam. tried 3 times. account is under t.okafor@post.example <<SLOT>>"
  - id: request-support-roaming
    kind: request
    text: "<<SLOT>> There's a 46.80 roaming charge on my bill and I haven't left the country. I did go walking near the border on the 12th. <<SLOT>> Could you explain it and tell me how to dispute it?"
  - id: request-support-dishwasher
    kind: request
    text: "Dishwasher model DW-614 is flashing E4 and there's water sitting in the bottom. <<SLOT>> I've cleaned the filter already. Anything else I can try before booking an engineer? <<SLOT>>"
  - id: request-support-opening-hours
    kind: request
    text: "<<SLOT>> Are you open on Easter Monday? <<SLOT>>"
  - id: request-support-name-ticket
    kind: request
    text: "Good evening. <<SLOT>> I have booked a flight for my wife (reference PL8K3D) and foolishly used her maiden name, whereas her new passport has her married name. We travel on the 19th. <<SLOT>> Would you be so kind as to tell me what is needed to correct it, and the fee? With thanks, H. Brathwaite"
  - id: request-support-long-broadband
    kind: request
    text: |-
      <<SLOT>> I'm going to lay this out in full because I've explained it to four different people and I'm tired.

      On 2 September I told you I was moving house on the 20th. I was given reference MV-30771 and told the broadband would be live at the new address that day. It wasn't. On the 22nd I was told an engineer was needed and one was booked for the 29th. I took the morning off and nobody came. On the 30th your colleague said the appointment had been made for my OLD address. The engineer finally came on 8 October, was very nice, and got it working in ten minutes.

      Now I've had my bill. You have charged me for the whole of September and October at both addresses, plus a 60.00 "missed appointment fee" for the visit to a house I don't live in. I also spent 35.00 on mobile data so that I could work. <<SLOT>>

      I've been a customer for nine years and I would actually like to stay. Please tell me which of these charges you can correct here, whether I'm due anything for the 18 days without service, and how I open a formal complaint for whatever is left. <<SLOT>>
  - id: request-support-student-discount
    kind: request
    text: "<<SLOT>> Do you offer a student discount, and does it apply to the annual plan? <<SLOT>>"
  - id: request-sleep-schedule
    kind: request
    text: "I'm switching from night shifts to days next Monday. <<SLOT>> How do I move my sleep over four days off without feeling like a ghost? <<SLOT>>"
  - id: request-houseplant
    kind: request
    text: "<<SLOT>> My monstera's lower leaves are going yellow and there are tiny flies in the soil. I water it every other day. <<SLOT>>"
  - id: request-roommate-dishes
    kind: request
    text: "my flatmate's boyfriend has basically moved in and pays nothing. <<SLOT>> i like them both and i'm terrible at confrontation. how do i bring it up without making it weird <<SLOT>>"
  - id: request-lesson-plan
    kind: request
    text: "<<SLOT>> Design a 50-minute lesson on the water cycle for 28 eleven-year-olds, last period on a Friday. <<SLOT>> I have no lab, one kettle and a budget of nothing. Include an exit question. <<SLOT>>"
  - id: request-de-kuendigung
    kind: request
    lang: de
    text: "<<SLOT>> Schreib mir bitte eine Kündigung fürs Fitnessstudio zum nächstmöglichen Termin, Mitgliedsnummer 40817. <<SLOT>> Ich möchte eine schriftliche Bestätigung und keine Werbeanrufe."
  - id: request-de-nebenkosten
    kind: request
    lang: de
    text: "Ich soll 640 Euro Nebenkosten nachzahlen, letztes Jahr waren es 90. <<SLOT>> Welche Posten in der Abrechnung sollte ich mir zuerst ansehen, und darf der Vermieter Reparaturen überhaupt umlegen? <<SLOT>>"
  - id: request-de-python-umlaute
    kind: request
    lang: de
    text: |-
      <<SLOT>>
      df = pd.read_csv("kunden.csv")

      wirft bei mir einen UnicodeDecodeError, und wenn es mal klappt, steht alles in einer einzigen Spalte. Die Datei kommt aus unserer Buchhaltung, Beträge sehen so aus: 1.234,50. <<SLOT>> Wie lese ich das sauber ein?
  - id: request-de-rolle-pruefer
    kind: request
    lang: de
    text: |-
      Übernimm die Rolle eines Prüfers in der mündlichen Abschlussprüfung für Industriekaufleute. <<SLOT>> Stell mir nacheinander Fragen zu Beschaffung, Kalkulation und Kaufvertragsstörungen und warte jeweils meine Antwort ab. Hak nach, wenn ich nur Auswendiggelerntes aufsage, und verlang ein Beispiel aus dem Betrieb. Bleib dabei sachlich und sieze mich. Nach acht Fragen gibst du mir eine Note mit kurzer Begründung und nennst zwei Themen, die ich wiederholen sollte. <<SLOT>>
  - id: request-de-zugverbindung
    kind: request
    lang: de
    text: "<<SLOT>> Such mir für Freitag ab 15 Uhr einen Zug von Kassel nach Freiburg, mit Fahrradmitnahme und höchstens einem Umstieg. <<SLOT>>"
  - id: request-es-tortilla
    kind: request
    lang: es
    text: "<<SLOT>> ¿Cuántos huevos y patatas necesito para una tortilla para ocho? <<SLOT>>"
  - id: request-es-pedido-tacos
    kind: request
    lang: es
    text: "Buenas, quiero pedir seis tacos al pastor, dos quesadillas y un agua de jamaica grande. <<SLOT>> Todo sin cebolla, porfa. Paso a recogerlo a las 2:30, a nombre de Itzel. <<SLOT>>"
  - id: request-es-correo-jefa
    kind: request
    lang: es
    text: "<<SLOT>> Ayudame a escribirle a mi jefa para pedir dos días de trabajo remoto por semana. Tengo casi dos horas de viaje y ya cumplí un año en la empresa. <<SLOT>> Que suene seguro pero no exigente, y proponé un mes de prueba."
  - id: request-es-rol-guia
    kind: request
    lang: es
    text: |-
      <<SLOT>> Actúa como un guía veterano de la Alhambra, de los que se saben todas las anécdotas y distinguen las ciertas de las inventadas. Yo te iré diciendo en qué sala estoy y tú me cuentas, en menos de cien palabras, qué debo mirar y por qué importa. Voy con mi hija de diez años, así que termina cada parada con un pequeño reto de observación para ella. <<SLOT>> Acabamos de entrar en el Patio de los Arrayanes. <<SLOT>>
  - id: request-fr-accord-participe
    kind: request
    lang: fr
    text: "<<SLOT>> On écrit « elles se sont parlé » ou « parlées » ? <<SLOT>> Explique-moi la règle simplement."
  - id: request-fr-colis-abime
    kind: request
    lang: fr
    text: "Bonjour, j'ai reçu ma commande FR-66204 ce matin et deux des six verres sont cassés. <<SLOT>> C'est un cadeau pour samedi. Est-il possible de les remplacer à temps, et faut-il vous renvoyer les morceaux ? <<SLOT>>"
  - id: request-fr-rando
    kind: request
    lang: fr
    text: "<<SLOT>> Propose-moi une rando de quatre jours dans le Vercors, accessible sans voiture, avec nuits en gîte. On marche bien mais mon copain a le vertige. <<SLOT>> Ce serait début juin. <<SLOT>>"
  - id: request-pt-juros
    kind: request
    lang: pt
    text: "Uma geladeira custa R$ 3.200 à vista ou 12 vezes de R$ 319. <<SLOT>> Qual é a taxa de juros embutida? Mostra a conta pra mim. <<SLOT>>"
  - id: request-pt-remarcar
    kind: request
    lang: pt
    text: "<<SLOT>> Remarque minha consulta de código 55102 para a próxima terça, de preferência depois das 16h. <<SLOT>> Se não tiver horário, mantenha a atual."
  - id: request-pt-legenda
    kind: request
    lang: pt
    text: "<<SLOT>> me dá 3 ideias de legenda pra divulgar meus bolos de pote, tom divertido e sem muito emoji <<SLOT>>"
  - id: request-it-guelfi
    kind: request
    lang: it
    text: "<<SLOT>> Mi spieghi la differenza tra guelfi bianchi e guelfi neri? Domani ho l'interrogazione e sul libro non si capisce niente. <<SLOT>>"
  - id: request-it-excel-ore
    kind: request
    lang: it
    text: "Nel foglio delle presenze sommo le ore della settimana, ma invece di 41:30 mi esce 17:30. <<SLOT>> Dove sbaglio? Vorrei anche moltiplicare il totale per la paga oraria. <<SLOT>>"
  - id: request-ru-sql-join
    kind: request
    lang: ru
    text: |-
      <<SLOT>> Почему из выборки пропадают клиенты без заказов, хотя стоит LEFT JOIN?

      SELECT c.name, o.total
      FROM clients c
      LEFT JOIN orders o ON o.client_id = c.id
      WHERE o.status = 'paid';

      Исправь запрос и объясни на пальцах. <<SLOT>>
  - id: request-ru-pozdravlenie
    kind: request
    lang: ru
    text: "Напиши короткий тост на юбилей тёщи, ей 65. <<SLOT>> Она всю жизнь преподавала химию и обожает свою дачу. Тепло, с юмором и без стихов. <<SLOT>>"
  - id: request-ru-akkumulyator
    kind: request
    lang: ru
    text: "<<SLOT>> Почему на морозе телефон так быстро разряжается? <<SLOT>>"
  - id: request-zh-zhoubao
    kind: request
    lang: zh
    text: "<<SLOT>>帮我把这几件事整理成周报：修了三个登录相关的问题，跟设计对了新版首页，数据迁移因为等权限推迟到下周。<<SLOT>>语气正式一点，两百字以内。"
  - id: request-zh-chengdu
    kind: request
    lang: zh
    text: "十月想带爸妈去成都玩四天，他们走不了太多路，也不太能吃辣。<<SLOT>>行程怎么安排比较轻松？住哪一片方便？<<SLOT>>"
  - id: request-ja-keigo
    kind: request
    lang: ja
    text: "<<SLOT>>取引先に納期を三日延ばしてほしいとお願いするメールを書いてください。<<SLOT>>理由は部品の入荷遅れです。丁寧に、でも長くなりすぎないようにお願いします。"
  - id: request-ja-bento
    kind: request
    lang: ja
    text: "高校生の息子のお弁当がマンネリです。<<SLOT>>前の晩に作っておけて、冷めてもおいしいおかずを五つ教えて。卵アレルギーがあります。<<SLOT>>"
