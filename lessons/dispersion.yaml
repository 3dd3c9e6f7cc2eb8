format: 2
id: dispersion
number: 14
title: A fit that is too good
summary: Run a whole Poisson analysis of cotton bolls, then find out why a fit-test P near 1 is a warning.
unit: Beyond the GLM
aims:
  - fit, read and test a Poisson regression from start to finish
  - read a fit-test P near 1 as a warning of too little scatter
  - estimate the dispersion φ, and say how it changes a standard error
  - count the independent units of an experiment
mistakes:
  about-right: trusted the SE with φ far from 1
  all-stages: fitted all the data, not a part
  as-factor: fitted a factor, not one slope
  cannot-tell: held back when the data can tell
  counts-are-poisson: assumed all counts are Poisson
  df-intercept: forgot the intercept's df
  df-one: wrongly used 1 df
  df-rows: used the sample size as the df
  df-total: counted all parameters as df
  gof-for-lrt: tested the fit, not the effect
  gof-proves: took a good fit as proof
  labels-are-units: counted labels, not units
  larger-se: thought a small φ raises the SE
  linear-pct: added losses that multiply
  ll-log10: used log base 10, not natural
  no-exp: forgot to undo the log or link
  no-family: left out the family
  no-root: forgot the square root
  no-two: forgot to multiply by 2
  overfitted: took low scatter for overfitting
  phi-deviance: took φ from D, not Pearson's X²
  phi-irrelevant: thought φ has no bearing on SE
  phi-marginal: took φ from the overall variance
  phi-moves-slope: thought φ changes the slope
  pois-term: left −(y − μ) out of a deviance
  pois-term-sign: added y − μ in a deviance term
  ratio-vs-drop: mixed up a ratio and a change
  res-pearson: used the Pearson residual
  res-raw: used the raw residual
  res-unsigned: slip in residual sign or square
  rows-are-units: took rows for independent units
  slope-row: mixed up intercept and slope
  test-till-sig: went fishing for a small P
  too-large: took a P or SE to be too large
  too-small: took the SE to be too small
  trend-misfit: read residuals vs y as misfit
  trend-variance: read residuals vs y as variance
  unit-step: gave the effect of just one unit
  wald-for-lrt: used Wald, not likelihood ratio
data: {cotton: cotton}
setup: d <- subset(cotton, stage == "boll")
compute: |
  line <- glm(bolls ~ defoliation, family = poisson, data = d)
  b <- coef(line)[[2]]
  D <- deviance(line)
  G <- line$null.deviance - D
  left <- df.residual(line)
  X2 <- sum(residuals(line, type = "pearson")^2)
  phi <- X2 / left
  # The step deviance-term uses this number, unless its fresh code has drawn another.
  if (!("counted" %in% ls())) counted <- 5

steps:
  - id: cotton
    kind: explain
    title: Cotton without leaves
    text: |
      How much leaf can cotton lose to pests? Silva and colleagues (2012) cut off 0 to 100% of the
      leaves (`defoliation`), at one of five growth stages, and counted each plant's fruits (`bolls`).
      {{if cotton is simulated}}Our counts are simulated to resemble theirs, so they are no evidence about cotton.{{end}}

      Each panel is one stage, and each point is a mean number of bolls. The harm looks
      greatest at the stage `boll`. Its {{nrow(d)}} plants are in `d`, and all five stages in `cotton`.
    figure: |
      par(mfrow = c(1, 5))
      panel <- function(when, main) {
        plot(seq(0, 100, by = 25), means[when, ], type = "o", pch = 16, col = "blue", ylim = c(0, 6), main = main,
             xlab = "% cut", ylab = "")
      }
      panel(stages[1], main = "vegetative")
      panel(stages[2], main = "flower bud")
      panel(stages[3], main = "blossom")
      panel(stages[4], main = "boll")
      panel(stages[5], main = "open boll")
    compute: |
      stages <- c("vegetative", "flowerbud", "blossom", "boll", "bollopen")
      means <- tapply(cotton$bolls, list(cotton$stage, cotton$defoliation), mean)
    claims:
      greatest at the stage: rownames(means)[which.max(means[, 1] - means[, 5])] == "boll"

  - id: fit
    kind: console
    title: The model
    text: |
      Bolls are counts with no fixed upper limit, so we start from Poisson regression for their mean, μ:

          log(μ) = β₀ + β₁ × defoliation

      Iwata (2025) introduces it for rare events, but the mean need not be small. What it does
      assume is that the variance equals the mean.
    show: head(d[, c("defoliation", "rep", "plant", "bolls")], 4)
    question: Fit this model to the plants in `d`.
    answer: glm(bolls ~ defoliation, family = poisson, data = d)
    wrong:
      - id: no-family
        value: glm(bolls ~ defoliation, data = d)
        feedback: With no family, `glm` fits a straight line with normal scatter. Name the family.
      - id: all-stages
        value: glm(bolls ~ defoliation, family = poisson, data = cotton)
        feedback: That mixes all five stages. The stage `boll` alone is in `d`.
      - id: as-factor
        value: glm(bolls ~ factor(defoliation), family = poisson, data = d)
        feedback: That gives each level its own mean. For now we want a single slope.
    hints:
      - "`glm` needs a formula, a family and the data."
      - The pattern is `glm(response ~ covariate, family = poisson, data = d)`.
    explanation: |
      The slope is b₁ = {{b | .4g}} for each percentage point of leaf removed. From here on, this
      model is called `fit`.
    fresh: |
      d$bolls <- rbinom(nrow(d), 11, 0.85 * exp(-runif(1, 0.002, 0.005) * d$defoliation))
      cotton$bolls[cotton$stage == "boll"] <- d$bolls

  - id: ratio
    kind: number
    title: A quarter of the leaves
    setup: fit <- glm(bolls ~ defoliation, family = poisson, data = d)
    text: |
      exp(b₁) is a ratio of expected counts, for one more percentage point of defoliation. One
      point is too little to picture, and the experiment went in steps of 25.
    show: coef(fit)
    figure: |
      plot(d$defoliation, d$bolls, xaxt = "n", xlab = "defoliation (%)", ylab = "bolls")
      axis(1, at = seq(0, 100, by = 25))
      lines(0:100, predict(fit, data.frame(defoliation = 0:100), type = "response"), col = "red")
    compute: ends <- exp(25 * confint(fit)[2, ])
    question: By what factor do 25 more points multiply the expected number of bolls?
    answer: exp(25 * b)
    digits: 3
    wrong:
      - id: unit-step
        value: exp(b)
        feedback: That is the factor for one point. It applies 25 times over.
      - id: linear-pct
        value: 1 - 25 * (1 - exp(b))
        feedback: You added up 25 equal losses. Each loss is a share of what is left, so the factors multiply.
      - id: ratio-vs-drop
        value: 1 - exp(25 * b)
        feedback: That is the share lost. The factor is the share that remains.
      - id: no-exp
        value: 25 * b
        feedback: That is the change in log(μ). Undo the log.
    hints:
      - How much does log(μ) change over 25 points?
      - Multiply the slope by 25, and then take exp.
    explanation: |
      exp(25 × {{b | .4g}}) = {{answer}}, a loss of {{1 - answer | .1%}}. `exp(25 * confint(fit)[2, ])` gives the
      95% profile interval, {{ends[1]}} to {{ends[2]}}.
    smaller_steps:
      - id: log-change
        kind: number
        question: One point adds the slope to log(μ). How much do 25 points add?
        answer: 25 * b
        digits: 3
        wrong:
          - id: unit-step
            value: b
            feedback: That is the change for one point. Multiply it by 25.
          - id: slope-row
            value: 25 * coef(fit)[[1]]
            feedback: You used the intercept. The slope is under `defoliation`.
        hints:
          - Multiply the number under `defoliation` by 25, and keep its minus sign.
        explanation: 25 × {{b | .4g}} = {{answer | .4f}}. This change is on the log scale.
      - id: easy-factor
        kind: number
        question: If log(μ) changes by −0.5, by what factor is μ multiplied?
        answer: exp(-0.5)
        digits: 3
        constant: true
        wrong:
          - id: no-exp
            value: -0.5
            feedback: That is still on the log scale. Undo the log with `exp`.
          - id: ratio-vs-drop
            value: 1 - exp(-0.5)
            feedback: That is the share lost. The factor is the share that remains.
        hints:
          - '`exp()` turns a change in the log into a factor.'
        explanation: '`exp(-0.5)` gives {{answer}}. Now do the same with your change, {{25 * b | .4f}}.'
    fresh: |
      # The explanation needs a loss.
      for (attempt in 1:100) {
        d$bolls <- rbinom(nrow(d), 14, 0.7 * exp(-runif(1, 0.005, 0.012) * d$defoliation))
        fit <- glm(bolls ~ defoliation, family = poisson, data = d)
        if (coef(fit)[2] < -0.004) break
      }

  - id: intercept
    kind: choice
    title: Reading the summary
    text: |
      Both rows of the summary have small Wald P-values, and Iwata (2025) remarks on both.
      Each row tests whether its coefficient is zero.
    show: signif(coef(summary(fit)), 4)
    question: What does the intercept's P-value give evidence against?
    options:
      - id: one-boll
        text: That plants with all their leaves average one boll
        right: true
        feedback: At no defoliation, μ = exp(β₀), and exp(0) = 1.
      - id: no-exp
        text: That plants with all their leaves bear no bolls at all
        feedback: β₀ is the *log* of their mean. What mean has a log of zero?
      - id: slope-row
        text: That cutting leaves has no effect on the bolls
        feedback: That is β₁ = 0, which the second row tests.
    hints:
      - Put defoliation = 0 and β₀ = 0 into the model.
      - The model gives log(μ), not μ.
    explanation: |
      Nobody thought that they did, so this test is no finding. The estimate is useful, though:
      exp(b₀) = {{exp(coef(fit)[1])}} bolls for an uncut plant.
    claims:
      small Wald P-values: all(coef(summary(fit))[, 4] < 0.01)

  - id: slope-test
    kind: number
    title: Does defoliation matter?
    text: |
      For the slope we prefer the likelihood-ratio test. A fit stores the residual deviance of the null model
      beside its own, and `pchisq(x, df, lower.tail = FALSE)` gives the area above `x`.
    show: |
      fit$null.deviance
      fit$deviance
    question: What is the likelihood-ratio P-value for defoliation?
    answer: pchisq(G, 1, lower.tail = FALSE)
    digits: 3
    wrong:
      - id: gof-for-lrt
        value: pchisq(D, left, lower.tail = FALSE)
        feedback: That tests D, the misfit that remains. The slope is tested by the drop in deviance.
      - id: wald-for-lrt
        value: coef(summary(fit))[2, 4]
        feedback: That is the Wald P from the summary. It is close, but this test uses the two deviances.
      - id: df-total
        value: pchisq(G, 2, lower.tail = FALSE)
        feedback: Both models have an intercept. Count only the parameter that was added.
    hints:
      - Find G, and count the parameters by which the two models differ.
      - G is the first deviance minus the second, and it has 1 df.
    explanation: |
      G = {{G | .2f}} on 1 df, so P = {{answer | .3g}}. We reject the null model. But G shows only
      improvement, so next we look at the misfit that remains.
    claims:
      We reject the null model: pchisq(G, 1, lower.tail = FALSE) < 0.05
    fresh: |
      # G must reject the null model, with a P that is easy to read.
      for (attempt in 1:100) {
        d$bolls <- rbinom(nrow(d), 11, 0.85 * exp(-runif(1, 0.002, 0.005) * d$defoliation))
        fit <- glm(bolls ~ defoliation, family = poisson, data = d)
        fall <- fit$null.deviance - fit$deviance
        if (fall > 5 && fall < 12) break
      }
      rm(fall)

  - id: deviance-term
    kind: number
    title: One plant's share of D
    text: |
      The residual deviance D is a sum with one term for each plant. For a Poisson count y whose
      fitted mean is μ, the term is

          2 × [ y × log(y / μ) − (y − μ) ]

      It is zero when y = μ, and grows as the two move apart.
    figure: |
      yy <- seq(0.01, 8, length = 60)
      plot(yy, 2 * (yy * log(yy / 3) - (yy - 3)), type = "l", col = "blue", xlab = "count y, when the fitted mean is 3", ylab = "term of D")
    question: What is the term for a plant with y = {{counted}} and μ = 3?
    answer: 2 * (counted * log(counted / 3) - (counted - 3))
    constant: true
    digits: 3
    wrong:
      - id: pois-term
        value: 2 * counted * log(counted / 3)
        feedback: You left out −(y − μ). Those parts cancel in the total of a model with an intercept, but not for one plant.
      - id: pois-term-sign
        value: 2 * (counted * log(counted / 3) + (counted - 3))
        feedback: You added y − μ. It is subtracted.
      - id: no-two
        value: counted * log(counted / 3) - (counted - 3)
        feedback: That is the inside of the bracket. Double it.
      - id: ll-log10
        value: 2 * (counted * log10(counted / 3) - (counted - 3))
        feedback: Use the natural log, which is `log()` in R. A term can never be negative.
    hints:
      - Work out the bracket first, with the natural log.
      - In R, the first part is `{{counted}} * log({{counted}} / 3)`.
    explanation: |
      2 × ({{counted * log(counted / 3) | .3f}} − {{counted - 3}}) = {{answer | .3f}}. Its square root, with the sign of y − μ, is the plant's
      **deviance residual**, +{{sqrt(answer)}}. So the squared residuals add up to D.
    fresh: |
      # The explanation needs a count above the mean of 3.
      counted <- sample(6:8, 1)

  - id: zero-count
    kind: number
    title: A plant with no bolls
    text: |
      One {{if cotton is simulated}}simulated {{end}}plant at the vegetative stage bore no bolls. That stage's own fit gives it μ = {{mu | .3f}}.
      Its term, 2 × [ y × log(y / μ) − (y − μ) ], now holds 0 × log(0), which R cannot evaluate.
      But watch y × log(y) as y shrinks:
    compute: |
      young <- subset(cotton, stage == "vegetative")
      mu <- fitted(glm(bolls ~ defoliation, family = poisson, data = young))[[which.min(young$bolls)]]
    show: |
      0 * log(0)
      y <- c(0.1, 0.01, 0.001, 0.0001)
      round(y * log(y), 4)
    question: What is this plant's deviance residual, with its sign?
    answer: -sqrt(2 * mu)
    digits: 3
    wrong:
      - id: res-unsigned
        value: sqrt(2 * mu)
        feedback: The plant bore fewer bolls than expected, so its residual is negative.
      - id: no-root
        value: 2 * mu
        feedback: That is its term of D. Take the square root, and give it the sign of y − μ.
      - id: res-raw
        value: -mu
        feedback: That is y − μ, the raw residual. Start from the term of D.
      - id: res-pearson
        value: -sqrt(mu)
        feedback: That is the Pearson residual, (y − μ)/√μ. Did you lose the factor 2?
      - id: pois-term
        value: 0
        feedback: Only y × log(y / μ) vanishes. The part −(y − μ) remains.
    hints:
      - Replace y × log(y / μ) by the value that it approaches. What is left of the term?
      - The term is 2μ. A residual is a square root with a sign.
    explanation: |
      We take 0 × log(0) as 0, so the residual is −√(2μ) = {{answer}}. `residuals(fit)` does this for you.
      Adding a tiny number to μ, as Iwata's (2025) code does, still gives NaN, because the zero is in y.
    claims:
      plant at the vegetative stage bore no bolls: sum(young$bolls == 0) == 1
      still gives NaN: is.nan(0 * log(0 / (mu + 2.2e-16)))
    smaller_steps:
      - id: term
        kind: number
        question: The output approaches 0, so take y × log(y / μ) as 0. With y = 0, what is the whole term?
        answer: 2 * mu
        decimals: 2
        wrong:
          - id: pois-term
            value: 0
            feedback: Only the first part is 0. The part −(y − μ) remains.
          - id: pois-term-sign
            value: -2 * mu
            feedback: −(0 − μ) is +μ. A term of D is never negative.
          - id: no-two
            value: mu
            feedback: That is the inside of the bracket. Double it.
        hints:
          - Work out 2 × [ 0 − (0 − μ) ], with the μ in the text.
        explanation: The term is 2 × {{mu | .3f}} = {{answer | .2f}}. This is the square of the residual.
      - id: easy-root
        kind: number
        question: Try an easy number. A plant has a term of 25, and its y is below its μ. What is its deviance residual?
        answer: -sqrt(25)
        exact: true
        constant: true
        wrong:
          - id: res-unsigned
            value: 5
            feedback: The size is right. But y is below μ, so the residual is negative.
          - id: no-root
            value: 25
            feedback: That is the term itself. Take its square root, and give it a sign.
        hints:
          - Take the square root with `sqrt()`, and give it the sign of y − μ.
        explanation: √25 = 5, and y − μ is negative, so the residual is −5. Now do the same with your term, {{2 * mu | .2f}}.
    fresh: |
      # The plant with no bolls must stay the only one at its stage.
      others <- cotton$stage == "vegetative" & cotton$bolls > 0
      cotton$bolls[others] <- 1 + rpois(sum(others), runif(1, 3, 9))

  - id: residual-plot
    kind: choice
    title: Residuals against what?
    text: |
      Here are the deviance residuals of `fit`, plotted in two ways. Their correlation is
      {{cor(r, d$bolls) | .2f}} with the observed counts, and {{cor(r, fitted(fit)) | .2f}} with the fitted means.
    compute: r <- residuals(fit)
    figure: |
      par(mfrow = c(1, 2))
      plot(d$bolls, r, ylim = c(-2, 2), xlab = "observed count y", ylab = "deviance residual", col = "blue")
      abline(h = 0, lty = 3, col = "gray")
      plot(fitted(fit), r, ylim = c(-2, 2), xlab = "fitted mean", ylab = "deviance residual", col = "blue")
      abline(h = 0, lty = 3, col = "gray")
    question: What does the upward trend on the left say about the model?
    options:
      - id: built-in
        text: Nothing, as a correct model would show it too
        right: true
        feedback: A count that is high by chance has a high residual, whatever the model.
      - id: trend-misfit
        text: That the fitted slope is too shallow for these data
        feedback: A wrong slope would leave a trend against the fitted means, on the right.
      - id: trend-variance
        text: That the variance grows faster than the mean does
        feedback: That would be a widening fan against the fitted means. A rise against y is something else.
    hints:
      - A residual is built from y − μ. What is on the left panel's other axis?
      - Take plants with the same μ. Which of them have the largest residuals?
    explanation: |
      Iwata (2025) plots against y; use the fitted means instead. Notice, too, how small these residuals
      are. Their SD is {{sd(r) | .2f}}, where Poisson counts would give about 1.
    claims:
      how small these residuals: sd(r) < 0.75 && cor(r, d$bolls) > 0.6 && max(abs(r)) < 2

  - id: residual-df
    kind: number
    title: The fit test
    text: |
      The squared residuals of the {{nrow(d)}} plants add up to D = {{D | .2f}}. If the model is right, and the
      means are not too small, D follows roughly χ² on the residual degrees of freedom.
    show: |
      sum(residuals(fit)^2)
      coef(fit)
    question: How many residual df does `fit` have?
    answer: left
    exact: true
    wrong:
      - id: df-intercept
        value: left + 1
        feedback: The intercept was estimated too, and also costs one df.
      - id: df-one
        value: 1
        feedback: That is the df of G, the number of parameters added. D has what is left over.
      - id: df-rows
        value: nrow(d)
        feedback: That is the number of counts. Each estimated parameter uses one up.
    hints:
      - Start with one df for each count.
      - Take off one for each estimated coefficient.
    explanation: |
      {{nrow(d)}} − 2 = {{left}}. The area of that χ² above {{D | .2f}} is P = {{pchisq(D, left, lower.tail = FALSE) | .5f}}.
      Iwata (2025) reads {{if cotton is simulated}}such a P{{else}}this{{end}} as a good fit. Let us see what a good fit looks like.
    fresh: |
      d <- d[sort(sample(nrow(d), sample(28:45, 1))), ]
      fit <- glm(bolls ~ defoliation, family = poisson, data = d)

  - id: simulate
    kind: experiment
    title: When the model is exactly right
    text: |
      We can simulate a world in which `fit` is the truth. Draw a Poisson count for each plant from its
      fitted mean, refit the model, and note the residual deviance. Then do it again.
    question: Where will our D = {{D | .2f}} fall among the simulated deviances?
    predictions: [Near the middle, "On the low side, but not unusual", Below nearly all of them, Above nearly all of them]
    outcome: 3
    task: Simulate one experiment, then ten, then a thousand. Does any fit as closely as ours?
    setup: fit0 <- glm(bolls ~ 1, family = poisson, data = d)
    draw:
      into: deviances
      code: lr_simulate(fit0, fit, n, mean = fitted(fit))$deviance
      sizes: [1, 10, 1000]
    figure: |
      hist(deviances, seq(0, max(100, 2 * ceiling(max(deviances) / 2)), by = 2), xlim = c(0, 100), main = "",
           xlab = "D when the Poisson model is true", ylab = "replicates")
      shade_tail(D, lower = TRUE)
    readout: "Replicates: {{length(deviances)}}. Smallest D: {{min(deviances) | .1f}}. Mean: {{mean(deviances) | .1f}}."
    explanation: |
      A correct model does not give a D near zero. It gives one near its df, here {{left}}. Ours lies
      below nearly all of the simulated values.
    claims:
      below nearly all: mean(deviances <= D) < 0.01

  - id: too-good
    kind: choice
    title: What a P near 1 means
    text: |
      In your run, the middle 95% of deviances lay between {{quantile(deviances, 0.025) | .0f}} and {{quantile(deviances, 0.975) | .0f}}. Ours is
      {{D | .2f}}, and its fit test gave P = {{pchisq(D, left, lower.tail = FALSE) | .5f}}.
    figure: |
      hist(deviances, seq(0, max(100, 2 * ceiling(max(deviances) / 2)), by = 2), xlim = c(0, 100), main = "",
           xlab = "D when the Poisson model is true", ylab = "replicates")
      shade_tail(D, lower = TRUE)
    question: What should we conclude?
    options:
      - id: too-little-scatter
        text: The counts scatter much less than Poisson counts do
        right: true
        feedback: Poisson counts almost never lie so close to their means.
      - id: gof-proves
        text: The Poisson model is confirmed by so close a fit
        feedback: If it were true, D would lie inside the histogram. A model predicts its scatter as well as its mean.
      - id: overfitted
        text: The model has too many parameters, and fits the noise
        feedback: Every simulated data set was fitted with the same two parameters, and they left far more deviance.
    hints:
      - The histogram shows what the Poisson model predicts for D. Did the prediction come true?
      - D measures how far the counts lie from their fitted means.
    explanation: |
      This is **underdispersion**. The fit test looks only at the upper tail; the lower one is about
      1 in {{signif(1 / pchisq(D, left), 1) | d}} by χ². {{if cotton is simulated}}Our counts were made to be as steady as the published ones.{{end}}
      Perhaps a cotton plant regulates how many bolls it keeps.
    claims:
      This is **underdispersion**: pchisq(D, left) < 0.001

  - id: phi
    kind: number
    title: Measuring the scatter
    text: |
      Write the variance as φ × μ. The **dispersion** φ is 1 for Poisson counts. To estimate it, take each
      plant's **Pearson residual**, (y − μ)/√μ. Their squares add up to Pearson's X², which we divide by the residual df.
    show: |
      sum(residuals(fit, type = "pearson")^2)
      c(deviance(fit), df.residual(fit))
      c(mean(d$bolls), var(d$bolls))
    question: What is the estimate of φ?
    answer: phi
    digits: 3
    wrong:
      - id: phi-deviance
        value: D / left
        feedback: D/df is a rough check. The usual estimate, and R's, uses Pearson's X².
      - id: phi-marginal
        value: var(d$bolls) / mean(d$bolls)
        feedback: That variance includes the effect of defoliation. φ measures scatter about the *fitted* means.
      - id: df-rows
        value: X2 / nrow(d)
        feedback: Divide by the residual df, not by the number of plants.
    hints:
      - You need only two of the five numbers shown.
      - The first number is X². The residual df is the second number of the next output.
    explanation: |
      φ = {{X2 | .2f}} / {{left}} = {{phi}}. The counts have well under half the variance that the Poisson
      model assumes.
    claims:
      well under half: phi < 0.45
    fresh: |
      # The counts must stay underdispersed, and each slip must give its own answer.
      for (attempt in 1:100) {
        d$bolls <- rbinom(nrow(d), 11, 0.85 * exp(-runif(1, 0.002, 0.005) * d$defoliation))
        fit <- glm(bolls ~ defoliation, family = poisson, data = d)
        squares <- sum(residuals(fit, type = "pearson")^2)
        answers <- c(squares / df.residual(fit), squares / nrow(d), deviance(fit) / df.residual(fit), var(d$bolls) / mean(d$bolls))
        if (answers[1] < 0.4 && min(diff(sort(answers))) > 0.004) break
      }
      rm(answers, squares)

  - id: quasi
    kind: choice
    title: Does it matter?
    text: |
      The slope's standard error, {{se | .3g}}, was worked out on the assumption that φ = 1.
      With `family = quasipoisson`, `glm` keeps the same model for the mean, but estimates φ from
      the data. Here it finds {{phi}}.
    compute: |
      se <- coef(summary(fit))[2, 2]
      quasi <- coef(summary(glm(bolls ~ defoliation, family = quasipoisson, data = d)))
    question: What will the quasi-Poisson fit report for the slope?
    options:
      - id: smaller-se
        text: The same estimate, with a smaller standard error
        right: true
        feedback: Less scatter pins the same curve down more firmly.
      - id: larger-se
        text: The same estimate, with a larger standard error
        feedback: That happens when φ is above 1. These counts are *less* noisy than the Poisson model assumed.
      - id: phi-moves-slope
        text: An estimate nearer zero, with the same standard error
        feedback: φ scales every plant's variance alike, so the best curve stays where it was.
    hints:
      - Does φ describe the curve, or the scatter about it?
      - Is a slope known better from noisy data, or from steady data?
    explanation: |
      The SE is multiplied by √φ, and becomes {{quasi[2, 2] | .3g}}. So here the Poisson test was too
      cautious. With φ above 1 it is too bold, which is the subject of lesson 15.
    claims:
      the Poisson test was too: quasi[2, 2] < se

  - id: shape
    kind: choice
    title: A misfit in hiding
    text: |
      A larger model, `bolls ~ factor(defoliation)`, gives each level its own mean. Testing our curve
      against it by χ² gives P = {{P.poisson | .3g}}. The **F test** divides G by its df and by the larger model's φ, and gives
      F = {{test$F[2] | .1f}} and P = {{test[2, "Pr(>F)"] | .6f}}.
    compute: |
      test <- anova(glm(bolls ~ defoliation, family = quasipoisson, data = d),
                    glm(bolls ~ factor(defoliation), family = quasipoisson, data = d), test = "F")
      P.poisson <- pchisq(test$Deviance[2], 3, lower.tail = FALSE)
      means <- tapply(d$bolls, d$defoliation, mean)
    figure: |
      cut.off <- seq(0, 100, by = 25)
      reach <- 2 * tapply(d$bolls, d$defoliation, function(y) sd(y) / sqrt(length(y)))
      plot(cut.off, means, pch = 16, ylim = range(means - reach, means + reach), xaxt = "n",
           xlab = "defoliation (%)", ylab = "mean bolls ± 2 SE")
      axis(1, at = cut.off)
      arrows(cut.off, means - reach, cut.off, means + reach, angle = 90, code = 3, length = 0.04)
      lines(0:100, predict(fit, data.frame(defoliation = 0:100), type = "response"), col = "red")
    question: Does our curve, with its constant ratio, describe the means?
    options:
      - id: wrong-shape
        text: "No: they miss it by too much for counts as steady as these"
        right: true
        feedback: Gaps that Poisson noise could just about explain are large beside the observed noise.
      - id: gof-proves
        text: "Yes: D is small, and a wrong curve would make it large"
        feedback: The small scatter within levels kept D low, and hid the gaps between the means and the curve.
      - id: cannot-tell
        text: "We cannot tell: the χ² test's P is too close to 0.05"
        feedback: That P assumes φ = 1, which we have seen to be false. Use the test that estimates φ.
    hints:
      - The two tests differ in what they assume about the scatter.
      - Which assumption do these counts meet?
    explanation: |
      The means hold up fairly well to 50%, then fall steeply. So "{{1 - exp(25 * b) | .0%}} lost per 25 points"
      is only a rough average.
    claims:
      The means hold up fairly well to 50%, then fall steeply: means[3] > 0.9 * means[1] && means[5] < 0.5 * means[3] && test[2, "Pr(>F)"] < 0.001 && abs(P.poisson - 0.05) < 0.01

  - id: pots
    kind: number
    title: How many replicates?
    text: |
      One more assumption: that the {{nrow(d)}} rows are independent. But the plants grew two to a pot,
      sharing soil and water, and each treatment was given to a whole pot. Within each level of
      defoliation, `rep` labels the pots. The table counts the plants.

      An **experimental unit** is the smallest thing to which a treatment is assigned independently.
    show: table(d$defoliation, d$rep)
    compute: |
      pots <- aggregate(bolls ~ defoliation + rep, data = d, FUN = sum)
      by.pot <- summary(glm(bolls ~ defoliation, family = quasipoisson, data = pots))
    question: How many independent experimental units does `d` hold?
    answer: nrow(pots)
    constant: true
    exact: true
    wrong:
      - id: rows-are-units
        value: nrow(d)
        feedback: That counts plants. Two plants in one pot were not given their treatment separately.
      - id: labels-are-units
        value: length(unique(d$rep))
        feedback: The labels are used again at each level. R1 at 0% and R1 at 25% are different pots.
    hints:
      - Was a level of defoliation assigned to each plant separately, or to each pot?
      - Each cell of the table is one pot.
    explanation: |
      Iwata (2025) analyses plants. On the {{nrow(pots)}} pot totals the slope is the same, with φ = {{by.pot$dispersion}} and a
      quasi-Poisson SE of {{coef(by.pot)[2, 2] | .3g}}. The conclusion survives, but we had to check.
    claims:
      the slope is the same: abs(coef(by.pot)[2, 1] - b) < 1e-6
      The conclusion survives: coef(by.pot)[2, 4] < 0.01
    fresh: |
      # There are fewer pots, and a slope that is steep enough to survive.
      d <- d[d$rep %in% paste0("R", 1:sample(3:4, 1)), ]
      d$rep <- factor(as.character(d$rep))
      d$bolls <- rbinom(nrow(d), 11, 0.85 * exp(-0.008 * d$defoliation))
      fit <- glm(bolls ~ defoliation, family = poisson, data = d)

  - id: stages
    kind: choice
    title: Does the stage matter?
    text: |
      The first figure suggested that the harm depends on the stage. To test that, take the totals of
      all {{nrow(pots)}} pots. Compare `stage + defoliation`, with one slope, against `stage * defoliation`,
      with a slope for each stage. This **interaction** gives G = {{test$Deviance[2] | .2f}} on {{test$Df[2]}} df.

      | Test | Dispersion φ | P |
      |---|---|---|
      | Poisson, χ² | fixed at 1 | {{P.poisson | .3f}} |
      | quasi-Poisson, F | estimated as {{summary(crossed)$dispersion | .2f}} | {{test[2, "Pr(>F)"] | .4f}} |
    compute: |
      pots <- aggregate(bolls ~ stage + defoliation + rep, data = cotton, FUN = sum)
      crossed <- glm(bolls ~ stage * defoliation, family = quasipoisson, data = pots)
      test <- anova(glm(bolls ~ stage + defoliation, family = quasipoisson, data = pots), crossed, test = "F")
      P.poisson <- pchisq(test$Deviance[2], test$Df[2], lower.tail = FALSE)
    question: Which test should the report rest on, and why?
    options:
      - id: assumption
        text: The F test, because φ is clearly a long way from 1
        right: true
        feedback: The reason lies in the scatter, and would hold whichever P were smaller.
      - id: test-till-sig
        text: The F test, because its P-value is smaller
        feedback: The test is right, but not the reason. Picking tests by their P-values breeds false findings.
      - id: counts-are-poisson
        text: The χ² test, because counts follow the Poisson distribution
        feedback: Counts need not be Poisson. That is an assumption, and these data contradict it.
    hints:
      - Choose a test by its assumptions.
      - Would your reason still hold if the two P-values changed places?
    explanation: |
      In these {{if cotton is simulated}}simulated {{end}}counts there is strong evidence that the slopes differ between stages,
      as Iwata (2025) judged by eye{{if cotton is simulated}} from the published ones{{end}}. But it
      appears only once φ is estimated.
    claims:
      the slopes differ between stages: test[2, "Pr(>F)"] < 0.01 && summary(crossed)$dispersion < 0.5
      appears only once φ is estimated: P.poisson > 0.05

  - id: recap
    kind: explain
    title: Recap
    text: |
      - Over c units, a Poisson mean is multiplied by exp(c × b₁).
      - Unless the means are very small, a sound model leaves D near its df. A far smaller D suggests **underdispersion**.
      - Estimate φ, plot residuals against fitted means, and count the experimental units.

      ```
      fit <- glm(bolls ~ defoliation, family = poisson, data = d)
      exp(25 * confint(fit)[2, ])
      plot(fitted(fit), residuals(fit))
      sum(residuals(fit, type = "pearson")^2) / df.residual(fit)   # φ
      pots <- aggregate(bolls ~ defoliation + rep, data = d, FUN = sum)
      quasi <- glm(bolls ~ defoliation, family = quasipoisson, data = pots)
      anova(quasi, test = "F")
      ```
      `aggregate` adds up each pot. The data {{if cotton is simulated}}are simulated to resemble{{else}}are{{end}}
      `silva.cotton` (not "silvia") in R's agridat package. For further reading, Iwata (2025) points to
      Vidakovic (2011), *Statistics for Bioengineering Sciences*, Springer.

quiz:
  - id: percent-lost
    title: The loss over several units
    teaches: ratio
    stories:
      - {counts: pods per plant, cause: days of drought}
      - {counts: lichen species per trunk, cause: years of road traffic}
      - {counts: earthworms per core, cause: years of ploughing}
    setup: |
      d <- data.frame(x = rep(seq(0, 30, by = 5), 6))
      d$y <- rpois(42, exp(runif(1, 2, 2.8) - runif(1, 0.02, 0.05) * d$x))
      fit <- glm(y ~ x, family = poisson, data = d)
      span <- sample(c(8, 10, 12, 15), 1)
    compute: b <- coef(fit)[[2]]
    require:
      - b < -0.015
    text: A Poisson regression relates {{counts}} to {{cause}} (x).
    show: coef(fit)
    parts:
      - id: loss
        kind: number
        question: By what percentage does the expected count fall when x rises by {{span}}?
        answer: 100 * (1 - exp(span * b))
        percent: true
        digits: 3
        wrong:
          - {id: unit-step, value: 100 * (1 - exp(b)), feedback: That is the loss over one unit. Multiply the slope by the number of units first.}
          - {id: linear-pct, value: 100 * span * (1 - exp(b)), feedback: Losses compound. Each is a share of what is left.}
          - {id: ratio-vs-drop, value: 100 * exp(span * b), feedback: "That is the share that remains, not the share lost."}
          - {id: no-exp, value: -100 * span * b, feedback: That is the fall in the log of the mean. Take exp to get a ratio.}
        hints:
          - Use the slope under `x`. First find the share of the expected count that remains after this rise in x.
          - The share that remains is `exp(rise * slope)`. Subtract it from 1, and multiply by 100.
        explanation: exp({{span}} × {{b | .5f}}) = {{exp(span * b) | .4f}} remains, so {{answer}}% is lost.

  - id: judge-scatter
    title: Too much scatter, or too little?
    teaches: phi
    stories:
      - {counts: eggs per clutch, cause: the female's mass}
      - {counts: tillers per plant, cause: nitrogen}
    setup: |
      d <- data.frame(x = round(runif(60, 1, 9), 1))
      mu <- exp(1.2 + 0.12 * d$x)
      d$y <- list(rbinom(60, round(mu / 0.65), 0.65), rpois(60, mu), rnbinom(60, size = 4, mu = mu))[[sample(3, 1)]]
      fit <- glm(y ~ x, family = poisson, data = d)
    text: A Poisson regression with one slope relates {{counts}} to {{cause}}, in {{nrow(d)}} cases.
    compute: |
      X2 <- sum(residuals(fit, type = "pearson")^2)
      ratio <- X2 / 58
    require:
      - ratio < 0.5 || ratio > 1.9 || abs(ratio - 1) < 0.12
    show: |
      deviance(fit)
      sum(residuals(fit, type = "pearson")^2)
      c(mean(d$y), var(d$y))
    parts:
      - id: phi
        kind: number
        name: phi
        question: What is the Pearson estimate of the dispersion φ?
        answer: ratio
        digits: 3
        wrong:
          - {id: phi-deviance, value: deviance(fit) / 58, feedback: That is D/df. Use Pearson's X².}
          - {id: phi-marginal, value: var(d$y) / mean(d$y), feedback: That variance includes the trend. Use the scatter about the fitted means.}
          - {id: df-intercept, value: X2 / 59, feedback: The intercept costs one df too.}
          - {id: df-rows, value: X2 / 60, feedback: "Divide by the residual df, not by the number of cases."}
        hints:
          - You need Pearson's X², the sum of the squared Pearson residuals, and the residual df.
          - The residual df is the number of cases, minus one for the intercept and one for the slope. Divide X² by it.
        explanation: X² / df = {{X2 | .2f}} / 58 = {{answer}}.
      - id: errors
        kind: choice
        question: What does that say about the Poisson fit's standard errors?
        options:
          - {id: too-large, text: They are clearly too large, right: phi < 0.7, feedback: That is so when φ is well below 1.}
          - {id: too-small, text: They are clearly too small, right: phi > 1.4, feedback: That is so when φ is well above 1.}
          - {id: about-right, text: They are about right, right: phi >= 0.7 && phi <= 1.4, feedback: That is so when φ is near 1.}
          - {id: phi-irrelevant, text: "Nothing, as they do not rest on any value of φ", feedback: Poisson standard errors assume that φ = 1.}
        hints:
          - A Poisson fit works out its standard errors as if φ were 1. Compare your estimate of φ with 1.
          - The corrected SE is the Poisson SE × √φ. Is the Poisson SE clearly above that, clearly below it, or close to it?
        explanation: They should be multiplied by √φ = {{sqrt(phi) | .2f}}.

  - id: one-residual
    title: A deviance residual
    teaches: deviance-term
    stories:
      - {counts: moths, unit: trap}
      - {counts: seedlings, unit: quadrat}
    setup: |
      mu <- round(runif(1, 1.5, 7), 2)
      y <- rpois(1, mu * sample(c(0.3, 1.7), 1))
    compute: |
      first <- if (y == 0) 0 else y * log(y / mu)
      term <- 2 * (first - (y - mu))
    require:
      - abs(y - mu) > 1.2
    text: |
      A Poisson model expects μ = {{mu | .2f}} {{counts}} in one {{unit}}, where the count was y = {{y}}.
      Each count adds 2 × [ y × log(y / μ) − (y − μ) ] to the residual deviance.
    parts:
      - id: residual
        kind: number
        question: What is the deviance residual, with its sign?
        answer: sign(y - mu) * sqrt(term)
        digits: 3
        wrong:
          - {id: no-root, value: term, feedback: "That is the term of D. Take its square root, with the sign of y − μ."}
          - {id: res-raw, value: y - mu, feedback: That is the raw residual.}
          - {id: res-pearson, value: (y - mu) / sqrt(mu), feedback: That is the Pearson residual.}
          - {id: pois-term, value: sign(y - mu) * sqrt(abs(2 * first)), feedback: You left out −(y − μ).}
        hints:
          - First put y and μ into the formula, to get this count's term of D. If y is 0, take y × log(y / μ) as 0.
          - Put the term into `sqrt()`. The residual is positive if y is above μ, and negative if y is below μ.
        explanation: The term is {{term | .4f}}. Its root, with the sign of y − μ, is {{answer}}.

  - id: count-units
    title: Rows and units
    teaches: pots
    stories:
      - {subjects: fish, units: tanks, treatments: diets}
      - {subjects: seedlings, units: trays, treatments: composts}
      - {subjects: hens, units: pens, treatments: lighting schedules}
    setup: |
      k <- sample(3:5, 1)
      each <- sample(4:9, 1)
      inside <- sample(c(3, 6, 8, 10, 12), 1)
    text: |
      Each of {{k}} {{treatments}} is assigned at random to {{each}} {{units}}, with {{inside}} {{subjects}} in each.
      A count is made on every individual. You will fit a separate mean for each treatment, to one
      total for each independent unit.
    parts:
      - id: df
        kind: number
        question: How many residual df will that model have?
        answer: k * each - k
        exact: true
        wrong:
          - {id: rows-are-units, value: k * each * inside - k, feedback: That counts individuals. Treatments were assigned to whole groups.}
          - {id: df-intercept, value: k * each - k + 1, feedback: The intercept is estimated too. There is one parameter for each treatment.}
          - {id: df-rows, value: k * each, feedback: That is the number of units. Take off the estimated parameters.}
        hints:
          - The model has one row for each experimental unit. Were the treatments assigned to the {{subjects}}, or to the {{units}}?
          - Count the units over all the treatments. Then subtract the number of means that the model estimates.
        explanation: There are {{k}} × {{each}} = {{k * each}} units and {{k}} parameters, which leaves {{answer}}.
