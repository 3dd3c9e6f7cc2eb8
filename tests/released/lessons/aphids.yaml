format: 1
id: aphids
number: 17
title: Aphids and leaf age
summary: A teacher's own lesson, on simulated counts.
data: {d: aphids.csv}
setup: fit <- glm(count ~ age, family = poisson, data = d)
compute: slope <- coef(fit)[2]
steps:
  - id: look
    kind: explain
    title: The counts
    text: These simulated counts are from {{nrow(d)}} leaves. Older leaves carry more.
    figure: plot(d$age, d$count, xlab = "leaf age (days)", ylab = "aphids")
    claims: {Older leaves carry more: slope > 0}
  - id: per-day
    kind: number
    title: One more day
    show: coef(fit)
    question: By what factor does the mean count grow with each day?
    answer: exp(slope)
    digits: 3
    wrong:
      - {id: no-exp, value: slope, feedback: That is still on the log scale.}
    hints: [The model adds on the log scale.]
    explanation: exp({{slope | .4f}}) = {{answer}}.
  - id: leaves
    kind: number
    title: Old leaves
    question: How many leaves carry more than five aphids?
    answer: sum(d$count > 5)
    exact: yes
    wrong:
      - {id: all-leaves, value: nrow(d), feedback: That is every leaf.}
    explanation: There are {{answer}}.
  - id: direction
    kind: choice
    title: Up or down
    question: Does the mean count rise with age?
    shuffle: no
    options:
      - {id: rises, text: yes, feedback: The slope is positive., right: slope > 0}
      - {id: falls, text: no, feedback: Look at the sign of the slope., right: false}
    explanation: The slope is {{slope}}.
  - id: which-apply
    kind: choice
    title: The model
    several: true
    question: Which are true of this model?
    options:
      - {id: log-link, text: Its link is the log., feedback: That is the default., right: true}
      - {id: counts, text: It models counts., feedback: Aphids are counted., right: true}
      - {id: normal, text: Its scatter is normal., feedback: It is Poisson.}
    explanation: It is a Poisson regression.
  - id: steps
    kind: order
    title: The order of work
    question: Put these in order.
    options:
      - {id: plot, text: Plot, feedback: Plotting comes first.}
      - {id: fit, text: Fit, feedback: Plot before you fit.}
      - {id: check, text: Check, feedback: There is nothing to check yet.}
    explanation: Plot, fit and check.
  - id: both
    kind: console
    title: Both covariates
    question: Fit the counts on age and side.
    answer: glm(count ~ age + side, family = poisson, data = d)
    wrong:
      - {id: no-family, value: "glm(count ~ age + side, data = d)", feedback: That is the normal model.}
    explanation: Add the side to the formula.
  - id: draws
    kind: experiment
    title: Drawing counts
    question: Will the draws centre on the mean?
    predictions: [They will., They will not.]
    task: Draw some counts.
    controls:
      - {name: mu, label: mean, from: 2, to: 10, by: 0.5, start: 4}
    draw: {into: drawn, code: "rpois(n, mu)", sizes: [10, 100], at_least: 200}
    figure: |
      hist(drawn, xlab = "count")
      abline(v = mu)
    readout: The mean is {{mean(drawn) | .2f}}.
    explanation: They centre on it.
  - id: share
    kind: number
    title: Your own draws
    question: What percentage of your draws are above 4?
    answer: 100 * mean(drawn > 4)
    percent: true
    decimals: 1
    wrong:
      - {id: proportion, value: mean(drawn > 4), feedback: That is a proportion.}
    explanation: It is {{answer}}.
quiz:
  - id: growth
    teaches: per-day
    title: Growth with age
    stories: [{pest: aphids}, {pest: mites}]
    setup: |
      age <- 1:12
      count <- rpois(12, exp(1 + runif(1, 0.1, 0.2) * age))
      fit <- glm(count ~ age, family = poisson)
    require: ["coef(fit)[2] > 0.05"]
    text: These are simulated counts of {{pest}}.
    show: coef(fit)
    figure: |
      par(mfrow = c(1, 2))
      plot(age, count, pch = 16, main = "Counts")
      lines(age, ifelse(age == 6, NA, fitted(fit)), col = "red", lty = 2)
      abline(h = mean(count))
      abline(v = 6)
      abline(1, 1)
      text(3, max(count), "young", pos = 4)
      legend("topleft", legend = "fit", col = "red", lty = 2)
      hist(count, main = "Spread")
      shade_tail(median(count))
    parts:
      - id: factor
        kind: number
        name: growth
        question: By what factor does the mean grow each day?
        answer: exp(coef(fit)[2])
        digits: 3
        accepted:
          - {id: rounded, value: "exp(round(coef(fit)[2], 2))", feedback: You rounded early.}
        wrong:
          - {id: no-exp, value: "coef(fit)[2]", feedback: That is still on the log scale.}
        hints: [Undo the log.]
        explanation: It is {{answer}}.
      - id: week
        kind: number
        question: By what percentage does it grow in a week?
        answer: 100 * (growth^7 - 1)
        percent: true
        decimals: 0
        wrong:
          - {id: added, value: 700 * (growth - 1), feedback: The factors multiply.}
        explanation: It is {{answer}}.
  - id: sides
    teaches: direction
    title: Two sides of a leaf
    setup: d <- data.frame(side = rep(c("lower", "upper"), 10), count = rpois(20, c(9, 3)))
    figure: boxplot(count ~ side, data = d)
    parts:
      - id: more
        kind: choice
        question: Which side carries more?
        options:
          - {id: lower, text: The lower, feedback: Compare the boxes., right: "diff(tapply(d$count, d$side, mean)) < 0"}
          - {id: upper, text: The upper, feedback: Compare the boxes., right: "diff(tapply(d$count, d$side, mean)) >= 0"}
        explanation: Compare the medians.
      - id: work
        kind: order
        question: Put these in order.
        options:
          - {id: plot, text: Plot, feedback: Plotting comes first.}
          - {id: fit, text: Fit, feedback: Plot before you fit.}
          - {id: check, text: Check, feedback: There is nothing to check yet.}
        explanation: Plot, fit and check.
