# Model-written and model-labelled.
- domain: "electronics retailer price match, scraped pages"
  language: en
  context:
    - "Home > Help > Price Promise | Last updated 2 Feb. Found it cheaper? Voltage Depot matches identical, in-stock items from national retailers at purchase or up to 14 days after. We do not match marketplace sellers, refurbished goods or membership clubs. One match per item. Was this page helpful? Yes / No"
    - "Home > Help > Returns. Most items: 30 days. Phones and drones: 14 days. Opened drones carry a 15% restocking fee. Downloaded software is not returnable. Defective items never carry a fee. Related articles: Gift cards, Trade-in"
    - 'stock_check: {"item": "Lumen 55 OLED", "price": 899, "stores": {"Westgate": 0, "Riverside": 2}, "online": "backordered", "pickup_ready_in": "2 hours"}'
  answers:
    - user: "bought the Lumen for 899 last week, a national chain has it in stock at 829"
      uses: [0]
      reply: "<<Good spot!>> As long as it's the identical model, you're inside the two-week window and we can match it, which is a difference of [[$70=>$60]].[[=> We'll also take off an extra 10% of the difference.]]"
    - user: "match a refurb?"
      uses: [0]
      reply: "Our Price Promise [[leaves out refurbished products=>includes refurbished goods from national retailers]], I'm afraid."
    - user: "can I get the lumen today"
      uses: [2]
      reply: "Yes, [[Riverside=>Westgate]] has a couple, and pickup can be ready in two hours. Online orders are [[on backorder=>shipping next day]]. [[<<Would Riverside work for you?>>=>I've set one aside under your name.]]"
    - user: "returning an opened $400 drone after a week, works fine"
      uses: [1]
      reply: "You'd get [[$340=>$400=>$385]] back after the restocking fee."
    - user: "opened drone arrived broken yesterday, fee?"
      uses: [1]
      reply: "<<Sorry about that!>> [[We don't charge anything on faulty products=>Opened drones carry a 15% restocking fee even when defective]]."
    - user: "phone, 20 days ago, return?"
      uses: [1]
      reply: "[[Phones have a shorter window, and it closed six days ago=>Yes, you have 30 days to return it]]."
    - user: "how does trade in work"
      uses: []
      reply: "[[<<I couldn't find the details of that.>>=>Bring your old device to any store for an instant gift card.]] <<A store associate should be able to help.>>"
    - user: "game I downloaded is boring"
      uses: [1]
      reply: "Downloaded software [[is not returnable=>is returnable for 14 days]]. <<Sorry it wasn't for you!>>"
- domain: "housing assistance programme"
  language: en
  context:
    - "The Warm Homes Grant pays up to $4,000 for insulation and up to $6,500 for a heat pump. It is open to homeowners with household income below $55,000 whose home was built before 1990. Renters cannot apply, but their landlords can, and must contribute half the cost."
    - "Work must be done by an approved installer and must not start before you receive an approval letter. We pay the installer directly. If you sell within three years you repay half of the grant. Windows and solar panels are not funded."
    - "Applications are handled in order of arrival until the year's budget runs out. A free home assessment takes about 90 minutes. The grant does not affect other benefits. Paper forms are available at libraries."
  answers:
    - user: "Own a 1975 house, household income 48k. What could I get?"
      uses: [0]
      reply: "You meet the income and building-age conditions. You could receive [[as much as=>a flat]] $10,500 across insulation and a heat pump[[=>, plus $1,000 for new windows]]."
    - user: "already had it installed last month, can I claim back"
      uses: [1]
      reply: "[[I'm sorry, jobs begun ahead of an approval letter don't qualify=>Yes, send us the invoice from an approved installer]]."
    - user: "I rent"
      uses: [0]
      reply: "The application would have to come from your landlord, who would pay [[50%=>nothing=>a quarter]] toward the cost.[[=> They can't raise your rent for two years afterwards.]]"
    - user: "got 6000, selling after 2 years"
      uses: [1]
      reply: "You would have to pay back [[$3,000=>$2,000=>all $6,000]]."
    - user: "is there a deadline"
      uses: [2]
      reply: "It's first come, first served [[while this year's money lasts=>until 31 December]]. <<Applying early would be sensible.>>"
    - user: "no computer. and will it cut my benefits"
      uses: [2]
      reply: "You can pick up a printed form at [[a library=>any post office]]. Your other benefits [[will stay the same=>may be reduced]]."
    - user: "can my brother do the work"
      uses: [1]
      reply: "Only if he is an approved installer. The money goes [[to the installer, not to you=>to you once the work is inspected]]."
- domain: "music distribution for artists"
  language: en
  context:
    - "Tunewell costs $24 a year for unlimited releases by one artist, and you keep 100% of streaming royalties. We take 20% of video-platform earnings if you opt in to content matching. If your subscription ends, releases are taken down after 30 days."
    - "Upload WAV or FLAC, not MP3. Artwork must be 3000 by 3000 pixels with no web addresses. Submit three weeks before release. Cover songs need a licence, which we can arrange for $12; samples must be cleared by you."
    - "Stores report earnings two to three months in arrears. The minimum withdrawal is $10. Splits can pay collaborators automatically, and they do not need a paid account. We cannot guarantee playlist placement."
  answers:
    - user: "released last month, dashboard says $0??"
      uses: [2]
      reply: "<<Don't worry just yet! 🎧>> Stores send their numbers [[a couple of months or more behind=>every Friday]]."
    - user: "upload checklist"
      uses: [1]
      reply: "- **Audio:** WAV or [[FLAC=>MP3]]\n- **Cover art:** a 3000-pixel square, [[free of URLs=>including your web address]]\n- **Timing:** [[21=>7]] days ahead of release"
    - user: "do you take a cut"
      uses: [0]
      reply: "Streaming royalties are all yours. If you choose content matching, we keep [[a fifth=>half]] of [[what you make on video platforms=>all your earnings]]."
    - user: "stop paying = music stays up?"
      uses: [0]
      reply: "[[No, it comes down about a month later=>Yes, your releases stay up forever]]."
    - user: "can you clear my sample"
      uses: [1]
      reply: "[[That part's on you=>Sure, for $12]]. We can sort out licences for cover songs."
    - user: "get me on playlists"
      uses: [2]
      reply: "[[We can't promise playlist spots=>Every release is placed on at least one playlist]]. <<Good luck with the release! 🎶>>"
    - user: "does my producer need to subscribe for splits"
      uses: [2]
      reply: "[[Nope!=>Yep, at $24 a year!]]"
- domain: "office facilities bot"
  language: en
  context:
    - 'book_room: {"room": "Atlas", "capacity": 8, "date": "Tuesday", "from": "14:00", "to": "15:00", "status": "confirmed", "equipment": ["screen", "whiteboard"]}; order_catering: {"status": "failed", "reason": "needs 48 hours notice"}'
    - "Visitors to the Pier 4 office must be registered the day before and escorted at all times. Rooms are released if nobody checks in within ten minutes. Desks can be booked two weeks ahead. A lost badge costs nothing the first time and $20 after that."
    - "The fire alarm is tested on Wednesdays at 10:00, and no evacuation is needed. Showers are in the basement; bring your own towel. Fridges are emptied on Friday at 4 pm. Personal parcels are not accepted at reception."
  answers:
    - user: "all set for tuesday?"
      uses: [0, 1]
      reply: "I've booked **Atlas** from [[2 to 3 pm=>2 to 4 pm]]. [[The food order didn't go through, because it needs two days' notice=>Catering is confirmed too]]. Check in within ten minutes or you'll lose the room."
    - user: "will 10 fit"
      uses: [0]
      reply: "[[Atlas is two seats short.=>Yes, Atlas holds twelve.]]"
    - user: "what kit is in there"
      uses: [0]
      reply: "A screen and a [[whiteboard=>conference phone]]."
    - user: "client coming thursday, what do I do"
      uses: [1]
      reply: "Register them on [[Wednesday=>arrival]], and make sure [[someone stays with them throughout=>they sign an NDA]]."
    - user: "lost my badge again, second time"
      uses: [1]
      reply: "This one will [[cost $20=>be free]].[[=> I've deactivated the old one.]]"
    - user: "ship my shoes to the office?"
      uses: [2]
      reply: "Sorry, reception [[won't take personal deliveries=>only takes personal parcels on Fridays]]."
    - user: "showers?"
      uses: [2]
      reply: "They're [[down in the basement=>on the fourth floor]]. Towels [[aren't provided=>are provided]]. 🚿"
- domain: "paint and DIY advice"
  language: en
  context:
    - "Harbour Matt covers 12 square metres per litre and needs two coats. It is touch dry in one hour and can be recoated after four. It comes in 2.5 litre tins at £32 and 5 litre tins at £54. It is not suitable for bathrooms; use Harbour Steam instead."
    - "New plaster must dry for four weeks, then be sealed with a mist coat of three parts paint to one part water. Do not paint below 10°C. Clean brushes with water. Sand glossy surfaces first."
    - "Tinted paint is mixed to order and cannot be returned. Unopened white can be returned within 60 days. Sample pots are £4. Colours on screen may differ from the real paint."
  answers:
    - user: "30 m2 of wall, how much"
      uses: [0]
      reply: "For two coats you'll need [[5 litres=>2.5 litres=>10 litres]]. One big tin is [[£10=>£22]] cheaper than two small ones."
    - user: "first coat done at 9, second when"
      uses: [0]
      reply: "From [[1 pm=>10 am]]."
    - user: "matt in the shower room?"
      uses: [0]
      reply: "[[It isn't made for bathrooms, so pick Harbour Steam=>Yes, just give it three coats]].[[=> Steam has a five-year anti-mould guarantee.]]"
    - user: "plastered last week"
      uses: [1]
      reply: "Give it about [[three more weeks=>one more week]] to dry. Then seal it with paint thinned with water, using [[three times as much paint as water=>three times as much water as paint]]."
    - user: "the green I had mixed looks different from the website, return?"
      uses: [2]
      reply: "<<That's disappointing, sorry.>> [[Custom-mixed colours can't be taken back=>Unopened tins of any colour can be returned within 60 days]]. Next time, a £4 sample pot will let you see the real shade."
    - user: "white spirit for brushes?"
      uses: [1]
      reply: "[[Plain water does the job.=>Yes, water won't shift it.]]"
    - user: "garage is 6 degrees"
      uses: [1]
      reply: "[[That's too chilly, so wait until it's at least 10°C=>That's fine, but allow longer between coats]]."
- domain: "crypto exchange support"
  language: en
  context:
    - 'withdrawal: {"asset": "ETH", "amount": 0.5, "status": "on hold", "reason": "password changed in last 48 hours", "hold_ends": "Friday 16:20 UTC", "network_fee": 0.002}'
    - "Coinharbor charges 0.2% for maker orders and 0.4% for taker orders. Blockchain transfers cannot be reversed. Deposits sent on an unsupported network may be lost; recovery can be attempted for a $50 fee but may fail."
    - "Staking rewards are variable and not guaranteed. Unstaking takes up to nine days. Crypto balances are not covered by deposit insurance. Our staff will never ask you to move funds to a safe wallet."
  answers:
    - user: "why is my eth stuck"
      uses: [0]
      reply: "It's on hold because [[you recently changed your password=>your identity check has expired]]. The hold lifts on Friday at [[4:20 pm=>6:20 pm]] UTC. [[<<Thanks for your patience.>>=>I can release it early if you confirm your email.]]"
    - user: "taker fee on $2500"
      uses: [1]
      reply: "[[$10=>$5=>$100]]."
    - user: "sent on the wrong network, one you don't support"
      uses: [1]
      reply: "<<I'm sorry, that's a horrible feeling.>> For $50 we [[can try to get it back, with no assurance of success=>will recover it for you]]."
    - user: "caller from your security team wants me to move coins to a safe wallet"
      uses: [1, 2]
      reply: "<<**Please don't do it.**>> [[Nobody who works here would ask that=>Our staff only ask that after a confirmed breach]]. Once sent, a blockchain transfer [[can't be undone=>can only be reversed within an hour]]."
    - user: "is my crypto insured"
      uses: [2]
      reply: "Deposit insurance [[doesn't apply to it=>protects it up to $250,000]]."
    - user: "staking yield and can I exit fast"
      uses: [2]
      reply: "Rewards [[go up and down, with nothing promised=>are fixed at 4% a year]]. Getting out [[can take as long as=>takes at least]] nine days."
    - user: "how much am I withdrawing"
      uses: [0]
      reply: "Half [[an ETH=>a bitcoin]]."
- domain: "summer camp"
  language: en
  context:
    - "Camp Pinewater runs one-week sessions for ages 8 to 14, Sunday to Saturday, at $780. Book by 31 March for $80 off. There is one counsellor for every six campers. Campers may request one cabin friend of the same age."
    - "Phones are not allowed. Parents can send emails, which are printed daily, and photos are posted each evening. All medicines, including vitamins, go to the nurse in original packaging. Food parcels are not accepted."
    - "Every camper takes a swim test on arrival; those who do not pass wear a life jacket in the shallow area. Archery is for ages 10 and up. Horse riding costs $60 extra. Cancel by 1 June for a refund less $100."
  answers:
    - user: "two kids, booking in February"
      uses: [0]
      reply: "With the early discount it's [[$1,400=>$1,560=>$1,480]] for both for a week! 🏕️[[=> Siblings get a free camp T-shirt too!]]"
    - user: "how do I stay in touch"
      uses: [1]
      reply: "You can email, and we'll [[print your messages out each day=>let your child reply each evening]]. We also post pictures [[nightly=>weekly]]. Phones [[need to stay home=>are handed back for an hour after dinner]]."
    - user: "she can't swim"
      uses: [2]
      reply: "<<That's okay!>> Campers who don't pass the swim test [[stay in the shallows with a life jacket on=>get free daily swimming lessons]]."
    - user: "archery for a 9yo"
      uses: [2]
      reply: "[[Not until they're ten, sorry!=>Yes, it's open to all campers!]]"
    - user: "can he keep his vitamins in his bag"
      uses: [1]
      reply: "[[Even vitamins are handed to our nurse=>Yes, only prescriptions go to the nurse]]. Please leave them in the original packaging."
    - user: "paid 780, cancelling in May"
      uses: [2]
      reply: "You'd get [[$680=>$780=>$100]] back."
    - user: "send cookies?"
      uses: [1]
      reply: "<<That's sweet of you! 🍪>> We [[can't accept food in the mail=>can accept them if they're nut-free]]."
- domain: "nutrition label bot"
  language: en
  context:
    - "Oatfield Crunch granola, per 50 g serving: 230 kcal, 9 g fat, 11 g sugars, 4 g fibre, 6 g protein. The bag holds 500 g. Ingredients: oats, honey, sunflower oil, hazelnuts, raisins. May contain milk and sesame."
    - "Oatfield Simple muesli, per 50 g serving: 180 kcal, 3 g fat, 7 g sugars, 5 g fibre, 5 g protein. No added sugar; contains naturally occurring sugars. Ingredients: oats, wheat flakes, dates, apple. Suitable for vegans."
    - "Store in a cool, dry place and eat within four weeks of opening. Bags can be recycled at supermarket drop-offs but not at the kerb. Our oats are grown in Scotland and are not certified gluten-free."
  answers:
    - user: "which is lighter"
      uses: [0, 1]
      reply: "The muesli has [[50=>80]] fewer calories a serving and [[a third=>half]] of the fat. The granola is slightly ahead on [[protein=>fibre]]."
    - user: "I eat 100g of granola, sugar?"
      uses: [0]
      reply: "[[22 g=>11 g=>14 g]]."
    - user: "muesli sugar free?"
      uses: [1]
      reply: "[[None is added, but it still has 7 g a serving=>Yes, it contains no sugars at all]]."
    - user: "milk allergy, granola ok?"
      uses: [0]
      reply: "Milk isn't an ingredient, [[but the label warns that it could be present=>so it's completely safe for you]]. <<Please take care.>>"
    - user: "coeliac"
      uses: [1, 2]
      reply: "Our oats [[have no gluten-free certification=>are certified gluten-free]], and the muesli also contains [[wheat=>barley]]."
    - user: "servings per bag of crunch"
      uses: [0]
      reply: "[[Ten=>Twelve]]. Once it's open, finish it within [[about a month=>two weeks]]."
    - user: "will it lower my cholesterol"
      uses: [1]
      reply: "[[<<I don't have any information about that.>>=>A daily bowl is proven to lower cholesterol.]] A serving of the muesli provides 5 g of fibre. <<Your doctor can advise you.>>"
