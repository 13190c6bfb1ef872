# Model-written and model-labelled.
- language: en
  questions:
    - {ask: "What is the sentiment of this film review excerpt?", levels: ["very negative", "negative", "neutral", "positive", "very positive"]}
  states:
    - {state: "a film so stupefyingly awful that the exit sign gives the best performance in the room .", answers: [0]}
    - {state: "has enough easy charm to cover the bus fare .", answers: [3]}
    - {state: "follows two brothers across one winter in a mining town .", answers: [2]}
    - {state: "the jokes arrive a beat late , like guests who were n't sure of the address .", answers: [1]}
    - {state: "you stagger out grateful , dazzled , and sorry for everyone who has n't seen it yet .", answers: [4]}
    - {state: "handsome , but there 's not much going on behind the cheekbones .", answers: [1]}
    - {state: "ninety minutes of witless , putrid noise .", answers: [0]}
    - {state: "part western , part courtroom drama", answers: [2]}
    - {state: "if the medium ended tomorrow , this magnificent picture would justify the whole enterprise .", answers: [4]}
    - {state: "a small comedy that knows its size and wears it well .", answers: [3]}
    - {state: "for every scene that lands , there is one that does n't .", answers: [2]}
    - {state: "never quite finds a reason to be a second film .", answers: [1]}
    - {state: "burn the negative , salt the ground , and apologize to the projectionist .", answers: [0]}
    - {state: "ravishing , fearless and flat-out unforgettable", answers: [4]}
- language: en
  questions:
    - {ask: "How does the critic feel about the book?", levels: ["Very negative: scathing", "Negative", "Neutral or mixed", "Positive", "Very positive: a rave"]}
  states:
    - {state: "the chapters alternate between the widow and her lodger .", answers: [2]}
    - {state: "there is not a sentence here i would n't gladly have carved over my door ; a masterpiece .", answers: [4]}
    - {state: "a decent short story , somewhat lost inside four hundred pages .", answers: [1]}
    - {state: "good company on a slow train .", answers: [3]}
    - {state: "an unforgivable thing to do to a tree .", answers: [0]}
    - {state: "wears its research lightly , and is the better for it", answers: [3]}
    - {state: "the prose is abominable , the people are cardboard , and the ending is an insult to both .", answers: [0]}
    - {state: "some will call it patient , others slow ; both have a case .", answers: [2]}
    - {state: "one keeps glancing at the page number .", answers: [1]}
    - {state: "so gloriously alive that the rest of the year 's fiction looks embalmed .", answers: [4]}
    - {state: "the old tricks , it turns out , still work rather nicely .", answers: [3]}
    - {state: "her third novel , and the first set outside lisbon", answers: [2]}
    - {state: "tends to explain what it has just finished showing .", answers: [1]}
    - {state: "an astonishment from the first line to the last .", answers: [4]}
- language: en
  questions:
    - {ask: "Rate the reviewer's verdict.", levels: ["Very negative", "Somewhat negative", "Neither", "Somewhat positive", "Very positive"]}
  states:
    - {state: "sneaks a few real shivers past the familiar furniture .", answers: [3]}
    - {state: "i have had dental surgery with better pacing , sharper dialogue and far less agony .", answers: [0]}
    - {state: "the cast seems to be waiting politely for the script .", answers: [1]}
    - {state: "a performance of such towering brilliance that prizes seem too small a thank-you .", answers: [4]}
    - {state: "shot on video , mostly at night .", answers: [2]}
    - {state: "loathsome in conception and utterly inept in execution", answers: [0]}
    - {state: "it wo n't change your life , but it will improve your afternoon .", answers: [3]}
    - {state: "neither the best nor the worst of the series .", answers: [2]}
    - {state: "a souffle taken out five minutes early .", answers: [1]}
    - {state: "cancel whatever you had planned : this is pure , delirious joy .", answers: [4]}
    - {state: "smarter than its poster would have you believe", answers: [3]}
    - {state: "the director returns to the subject of fathers and debts .", answers: [2]}
    - {state: "to call it garbage is to forget that garbage was once of use to somebody .", answers: [0]}
    - {state: "means well , which is not the same as being interesting .", answers: [1]}
