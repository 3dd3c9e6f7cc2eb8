format: 2
id: deviance
number: 4
title: Deviance and AIC
summary: Measure how badly a model fits, and see why the closest fit is not the best forecast.
unit: Tests
aims:
  - work out a residual deviance from log-likelihoods
  - find the share of the null deviance that a model removes
  - explain why a closer fit need not predict better
  - compute AIC and use it to choose among models
mistakes:
  no-two: mishandled the factor of 2
  ll-sign: mistook the sign of ℓ
  null-for-resid: used the null model's deviance
  dev-convention: mixed up −2ℓ and deviance D
  ll-sum-prob: added raw probabilities
  null-for-full: took the null model for the full
  same-means: used fitted means as full model
  g-for-d: gave the drop in deviance, not D
  g-ratio: compared deviances by dividing
  ratio-vs-drop: mixed up a ratio and a change
  drop-only: gave the drop, not its share
  fit-is-merit: took the closest fit as the best
  proves-none: took no evidence as no effect
  aic-resid: built AIC from D, not −2ℓ
  aic-k: miscounted the parameters in AIC
  aic-minus: subtracted the AIC penalty
  aic-high: preferred the highest AIC
  aic-truth: read too much into a lower AIC
  aic-as-test: treated AIC as a test
  aic-across-data: compared AIC across data sets
  more-plants: took more data as a better model
  penalty-only: gave only the AICc penalty
  penalty-twice: added the 2k penalty twice
  smaller: picked the worse-scoring model
  larger: passed over the better score
  cannot-tell: misjudged what can be concluded
  none: wrongly ranked null model first
  one: misranked models by D + 2k
data: {d: plants}
setup: |
  fit0 <- glm(y ~ 1, family = poisson, data = d)
  fit1 <- glm(y ~ x, family = poisson, data = d)
compute: |
  n <- nrow(d)
  l0 <- as.numeric(logLik(fit0))
  l1 <- as.numeric(logLik(fit1))
  lfull <- sum(dpois(d$y, d$y, log = TRUE))
  D0 <- deviance(fit0)
  D1 <- deviance(fit1)
  # The step aicc uses these numbers, unless its fresh code has drawn others.
  if (!("small.k" %in% ls())) small.k <- 5
  if (!("small.n" %in% ls())) small.n <- 16
  if (!("small.aic" %in% ls())) small.aic <- 80

steps:
  - id: two-models
    kind: explain
    title: Is the slope worth having?
    text: |
      We have two Poisson models for the seed counts. The **null model** has one parameter, the intercept. The **size model** adds a slope. Which should we use to predict the seeds of new plants? First we need a way to score their fit.
    figure: |
      plot(d$x, d$y, xlab = "plant size x", ylab = "seeds y", col = "gray")
      xx <- seq(min(d$x), max(d$x), length = 50)
      lines(xx, rep(mean(d$y), 50), lty = 2, col = "blue")
      lines(xx, predict(fit1, data.frame(x = xx), type = "response"), col = "red")
      legend("topleft", legend = c("null model, fit0", "size model, fit1"), lty = c(2, 1), col = c("blue", "red"))

  - id: minus-two
    kind: number
    title: A score for misfit
    text: |
      `logLik` gives a fit's maximised log-likelihood, ℓ. The higher it is, the more probable the model makes our counts. (Its `df` is the number of parameters, which we call k.)

      It is usual to multiply ℓ by −2. The minus makes it a measure of *misfit*, so that smaller means closer. The 2 will pay off in lesson 7.
    show: |
      logLik(fit0)
      logLik(fit1)
    question: What is −2ℓ for the size model, `fit1`?
    answer: -2 * l1
    decimals: 1
    wrong:
      - id: no-two
        value: -l1
        feedback: You changed the sign. Now double it.
      - id: ll-sign
        value: 2 * l1
        feedback: ℓ is negative, so multiplying it by −2 gives a positive number.
      - id: null-for-resid
        value: -2 * l0
        feedback: That is the null model's value. The size model is `fit1`.
      - id: dev-convention
        value: D1
        feedback: That is what R calls the residual deviance, which we will meet shortly. Here, just multiply ℓ by −2.
    hints:
      - Pick out the size model's ℓ, with its sign.
      - You can type an expression, such as `-2 * -100.5`.
    explanation: |
      −2 × ({{l1 | .3f}}) = {{answer | .1f}}, against {{-2 * l0 | .1f}} for the null model. But is {{answer | .1f}} good? We need to know how low the score could go.
    fresh: |
      # The two models must have clearly different scores.
      for (attempt in 1:100) {
        d$y <- rpois(nrow(d), exp(runif(1, 1.6, 2.3) + 0.12 * (d$x - 10)))
        fit1 <- glm(y ~ x, family = poisson, data = d)
        if (fit1$null.deviance - fit1$deviance > 2) break
      }
      fit0 <- glm(y ~ 1, family = poisson, data = d)

  - id: full-model
    kind: explain
    title: The closest possible fit
    text: |
      Give every plant a parameter of its own, and each fitted mean can equal that plant's count. This is the **full model**, also called the **saturated model**. It has k = {{n}}, and no Poisson model can come closer. Here are the first 12 plants.
    figure: |
      plot(1:12, fitted(fit1)[1:12], pch = 4, col = "red", ylim = range(d$y[1:12]), xlab = "plant number", ylab = "seeds")
      points(1:12, d$y[1:12], pch = 16, col = "green")
      legend("topleft", legend = c("count = full model's mean", "size model's mean"), pch = c(16, 4), col = c("green", "red"))

  - id: full-loglik
    kind: console
    title: Scoring the full model
    text: |
      `dpois(y, lambda, log = TRUE)` gives the log probability of each count `y`, given its mean `lambda`. Adding these up gives ℓ. For the size model, the means are `fitted(fit1)`:
    show: sum(dpois(d$y, lambda = fitted(fit1), log = TRUE))
    question: Compute ℓ for the full model.
    answer: sum(dpois(d$y, lambda = d$y, log = TRUE))
    wrong:
      - id: ll-sum-prob
        value: sum(dpois(d$y, lambda = d$y))
        feedback: You added the probabilities. Add their logs, with `log = TRUE`.
      - id: null-for-full
        value: sum(dpois(d$y, lambda = mean(d$y), log = TRUE))
        feedback: One mean for all the plants is the null model. In the full model, each has its own.
      - id: same-means
        value: sum(dpois(d$y, lambda = fitted(fit1), log = TRUE))
        feedback: Those are still the size model's means. Replace them with the full model's.
    hints:
      - Only the means need to change. What is each plant's mean in the full model?
      - Each mean equals the plant's own count, and the counts are `d$y`.
    explanation: |
      ℓ = {{lfull | .2f}}, so −2ℓ = {{-2 * lfull | .1f}}. It is not zero: even when the mean is exactly 6, a count of 6 has a probability of only {{dpois(6, 6) | .2f}}.
    fresh: |
      d$y <- rpois(nrow(d), exp(runif(1, 1.6, 2.3) + 0.12 * (d$x - 10)))
      fit0 <- glm(y ~ 1, family = poisson, data = d)
      fit1 <- glm(y ~ x, family = poisson, data = d)

  - id: ladder
    kind: explain
    title: A ladder of misfit
    text: |
      The full model is the bottom rung. A model's height above it is its **residual deviance, D**: the misfit that more parameters could still remove. The null model's D is also called the **null deviance**, D₀.
    figure: |
      rungs <- -2 * c(l0, l1, lfull)
      plot(c(0, 10), c(rungs[3] - 5, rungs[1] + 15), type = "n", axes = FALSE, xlab = "", ylab = "")
      segments(c(0, 5.5, 0), rungs, c(4.5, 10, 10), rungs, col = "gray")
      arrows(c(0.5, 6), rungs[3], c(0.5, 6), rungs[1:2], code = 3, length = 0.1, col = "gray")
      text(2.5, rungs[1] + 10, labels = sprintf("null model: −2ℓ = %.1f", rungs[1]), col = "blue")
      text(8, rungs[2] + 10, labels = sprintf("size model: −2ℓ = %.1f", rungs[2]), col = "red")
      text(3.2, rungs[3] + 10, labels = sprintf("full model: −2ℓ = %.1f", rungs[3]), col = "green")
      text(0.6, mean(rungs[2:3]), labels = "null deviance D₀", pos = 4, col = "blue")
      text(6.1, mean(rungs[2:3]), labels = "residual deviance D", pos = 4, col = "red")

  - id: residual-deviance
    kind: number
    title: The residual deviance
    text: |
      Here are the three rungs again.

      | Model | k | ℓ | −2ℓ |
      |---|---|---|---|
      | null | 1 | {{l0 | .3f}} | {{-2 * l0 | .3f}} |
      | size | 2 | {{l1 | .3f}} | {{-2 * l1 | .3f}} |
      | full | {{n}} | {{lfull | .3f}} | {{-2 * lfull | .3f}} |
    question: What is the size model's residual deviance, D?
    answer: D1
    decimals: 1
    wrong:
      - id: dev-convention
        value: -2 * l1
        feedback: That is −2ℓ itself. D is measured from the full model's rung, so subtract that.
      - id: null-for-resid
        value: D0
        feedback: That is the null deviance. Use the row of the model that has size in it.
      - id: no-two
        value: D1 / 2
        feedback: You subtracted in the ℓ column. Deviance is on the scale of −2ℓ, twice as large.
      - id: g-for-d
        value: D0 - D1
        feedback: That is the gap between the null and size models. D is the height above the *full* model.
    hints:
      - D is a height above the bottom rung.
      - In the last column, take the full model's value from the size model's.
    explanation: |
      D = {{-2 * l1 | .3f}} − {{-2 * lfull | .3f}} = {{D1 | .2f}}. In the same way D₀ = {{D0 | .2f}}. R gives these as `deviance(fit1)` and `deviance(fit0)`.
    smaller_steps:
      - id: measured-from
        kind: choice
        question: A model's D is the gap between its −2ℓ and another value. Which value?
        options:
          - id: full
            text: The −2ℓ of the full model
            right: true
            feedback: No model fits more closely than the full model, so we measure from it.
          - id: g-for-d
            text: The −2ℓ of the null model
            feedback: That gap says how much size helps. D says how much misfit remains.
          - id: dev-convention
            text: Zero, so that D is −2ℓ itself
            feedback: Even the full model has a −2ℓ above zero. D leaves out that part.
        hints:
          - D is the misfit that more parameters could still remove. Which model has the most parameters?
        explanation: D = (the model's −2ℓ) − (the full model's −2ℓ). Both numbers are in the last column.
      - id: null-first
        kind: number
        question: Try it on the first row. What is the null model's D?
        answer: D0
        decimals: 1
        wrong:
          - id: dev-convention
            value: -2 * l0
            feedback: That is its −2ℓ. Now subtract the full model's −2ℓ.
          - id: no-two
            value: D0 / 2
            feedback: You used the ℓ column. Use the last column, −2ℓ.
        hints:
          - In the last column, subtract the bottom number from the top number.
        explanation: "{{-2 * l0 | .3f}} − {{-2 * lfull | .3f}} = {{answer | .1f}}. Now do the same with the size model's row."
    fresh: |
      d$y <- rpois(nrow(d), exp(runif(1, 1.6, 2.3) + 0.12 * (d$x - 10)))
      fit0 <- glm(y ~ 1, family = poisson, data = d)
      fit1 <- glm(y ~ x, family = poisson, data = d)

  - id: two-conventions
    kind: choice
    title: One word, two meanings
    text: |
      Take care when you read. Kubo (2008) uses "deviance" for −2ℓ itself, so his size model has a deviance of {{-2 * l1 | .1f}}. R and Iwata (2025) use it for D, which is {{D1 | .1f}}. This course always says which it means.

      Two students compare the null and size models, one in each convention.
    question: On which number will they agree?
    options:
      - id: difference
        text: The difference between the two deviances
        right: true
        feedback: Both rungs are shifted by the same amount, so the gap is unchanged.
      - id: g-ratio
        text: The ratio of one deviance to the other deviance
        feedback: The ratios are {{l0 / l1 | .3f}} and {{D0 / D1 | .3f}}. Subtracting a constant changes a ratio.
      - id: dev-convention
        text: The deviance of the null model
        feedback: One has {{-2 * l0 | .1f}}, and the other {{D0 | .1f}}. The conventions differ for every model.
    hints:
      - To get D, we take the same number from every model's −2ℓ.
      - Measure two rungs from the floor, and then from a step. What stays the same?
    explanation: |
      The conventions differ by the full model's {{-2 * lfull | .1f}}, which cancels. Either way, size lowers the deviance by {{D0 - D1 | .2f}}.

  - id: share-explained
    kind: number
    title: How much does size explain?
    text: |
      A **residual** is an observation's miss from the fitted line. In least squares, misfit is the sum of squared residuals, and R² is the share of it that the covariates remove. D plays the part of that sum.

      Iwata (2025) likens deviance to R², but a large D is bad and a large R² is good. The counterpart of R² is the share of the null deviance that is removed.
    show: |
      deviance(fit0)
      deviance(fit1)
    question: What proportion of the null deviance does size remove?
    answer: 1 - D1 / D0
    digits: 2
    wrong:
      - id: ratio-vs-drop
        value: D1 / D0
        feedback: That is the share that remains. We want the share removed.
      - id: drop-only
        value: D0 - D1
        feedback: That is the amount removed. Divide it by the null deviance.
      - id: dev-convention
        value: 1 - l1 / l0
        feedback: You used −2ℓ, most of which no model can remove. Use the residual deviances.
    hints:
      - First find how much deviance was removed.
      - Divide the drop by the deviance that there was to begin with.
    explanation: |
      1 − D / D₀ = {{answer | .2g}}. Size accounts for little of the scatter. Poisson counts vary by chance, so even the true model would leave much of it.
    claims:
      little of the scatter: 1 - D1 / D0 < 0.15
    fresh: |
      # Size must remove some of the deviance, but only a little.
      for (attempt in 1:100) {
        d$y <- rpois(nrow(d), exp(runif(1, 1.6, 2.3) + 0.12 * (d$x - 10)))
        fit1 <- glm(y ~ x, family = poisson, data = d)
        share <- 1 - fit1$deviance / fit1$null.deviance
        if (share > 0.03 && share < 0.14) break
      }
      fit0 <- glm(y ~ 1, family = poisson, data = d)
      rm(share)

  - id: noise
    kind: experiment
    title: Adding nonsense
    text: |
      Could more covariates bring D down further? Let us invent some. For each plant we simulate 20 random numbers that have nothing to do with its seeds, and add them to the size model one at a time.

      Beside D we will watch a second score, **AIC**. It is −2ℓ plus a penalty of 2 for every parameter.
    question: As the nonsense covariates go in, what will the two scores do?
    predictions:
      - Both stay where they are
      - Both tend to fall
      - D falls, and AIC tends to rise
      - Both tend to rise
    task: Add the simulated covariates one by one. Does D ever go up?
    compute: |
      z <- matrix(rnorm(n * 20), n)
      Ds <- c(D1, sapply(1:20, function(j) deviance(glm(y ~ x + z[, 1:j], family = poisson, data = d))))
      AICs <- Ds - 2 * lfull + 2 * (2 + 0:20)
    controls:
      - {name: m, label: nonsense covariates, from: 0, to: 20, by: 1, start: 0}
    figure: |
      par(mfrow = c(1, 2))
      plot(0:m, Ds[1:(m + 1)], pch = 16, col = "blue", xlim = c(0, 20), ylim = range(Ds, D1 + 2, D1 - 30),
           xlab = "nonsense covariates", ylab = "residual deviance D")
      plot(0:m, AICs[1:(m + 1)], pch = 16, col = "red", xlim = c(0, 20), ylim = range(AICs, AICs[1] - 2, AICs[1] + 30),
           xlab = "nonsense covariates", ylab = "AIC")
    readout: "k = {{m + 2}}, D = {{Ds[m + 1] | .1f}}, AIC = {{AICs[m + 1] | .1f}}."
    outcome: 3
    explanation: |
      D never rises: a new coefficient could always stay at zero, and some other value nearly always does a little better. On average each useless covariate takes about 1 off D. AIC charges 2 for it, and so tends to rise, though a lucky one can make it dip.
    claims:
      D never rises: all(diff(Ds) < 1e-6)

  - id: lower-deviance
    kind: choice
    title: A lower deviance
    text: |
      A classmate adds ten soil measurements to the size model. He reports that the residual deviance fell from {{D1 | .0f}} to {{D1 - 9 | .0f}}.
    question: What should you make of that?
    options:
      - id: like-noise
        text: Ten columns of random numbers would do about as well
        right: true
        feedback: Each takes about 1 off D, so ten take off about 10.
      - id: fit-is-merit
        text: His model will predict better, because its deviance is lower
        feedback: Nonsense lowers the deviance too. A closer fit to these plants need not carry over to others.
      - id: proves-none
        text: It shows that soil has no effect on seed number
        feedback: That goes too far. The drop gives no sign of an effect, but a small one could be hiding in it.
    hints:
      - Work out the drop for each added covariate.
      - Compare it with what one nonsense covariate did, on average.
    explanation: If the lowest D won, the full model would always win, and it only repeats the data.

  - id: new-plants
    kind: explain
    title: Trying it on new plants
    text: |
      A model that fits the accidents of its own data is **overfitted**. To expose this, we fit two models to the odd-numbered plants only. Then, keeping the coefficients, we score them on the even-numbered plants too.

      | Model | −2ℓ, own plants | −2ℓ, new plants |
      |---|---|---|
      | size | {{plain[1] | .0f}} | {{plain[2] | .0f}} |
      | size + 25 nonsense covariates, mean of 10 | {{padded[1] | .0f}} | {{padded[2] | .0f}} |

      The two halves hold different counts, so compare down each column. The simulated nonsense helps on the plants that it was fitted to, and harms on new ones.
    compute: |
      old <- seq(1, n, by = 2)
      new <- seq(2, n, by = 2)
      misfit <- function(X) {
        b <- coef(glm(d$y[old] ~ X[old, ], family = poisson))
        mu <- exp(b[1] + colSums(t(X) * b[-1]))
        each <- -2 * dpois(d$y, mu, log = TRUE)
        c(sum(each[old]), sum(each[new]))
      }
      plain <- misfit(matrix(d$x, n))
      padded <- rowMeans(replicate(10, misfit(matrix(c(d$x, rnorm(n * 25)), n))))
    claims:
      helps on the plants that it was fitted to: padded[1] < plain[1]
      harms on new ones: padded[2] > plain[2]

  - id: aic
    kind: number
    title: Akaike's correction
    text: |
      So −2ℓ flatters a model, because the same data both tune it and judge it. Akaike showed that, for a sound model with plenty of data, the flattery averages about 2 for each parameter. Adding it back gives **Akaike's information criterion**:

          AIC = −2ℓ + 2k

      Here k counts every estimated parameter. The size model, μ = exp(β₀ + β₁x), has −2ℓ = {{-2 * l1 | .2f}} and D = {{D1 | .2f}}.
    question: What is the size model's AIC?
    answer: AIC(fit1)
    decimals: 1
    wrong:
      - id: aic-resid
        value: D1 + 4
        feedback: You started from D. That would rank the models in the same order, but AIC starts from −2ℓ.
      - id: aic-k
        value: -2 * l1 + 2
        feedback: The penalty is 2 for *each* parameter, and the intercept is one of them.
      - id: aic-minus
        value: -2 * l1 - 4
        feedback: You subtracted the penalty. Parameters are a cost, so add it.
    hints:
      - Count the β in the model's formula.
      - The intercept and the slope make k = 2.
    explanation: |
      {{-2 * l1 | .2f}} + 2 × 2 = {{answer | .2f}}, as `AIC(fit1)` confirms. AIC estimates the misfit to *new* data, so lower is better.
    fresh: |
      d$y <- rpois(nrow(d), exp(runif(1, 1.6, 2.3) + 0.12 * (d$x - 10)))
      fit1 <- glm(y ~ x, family = poisson, data = d)
      fit0 <- glm(y ~ 1, family = poisson, data = d)

  - id: aic-null
    kind: number
    title: The rival's AIC
    text: |
      One AIC alone says nothing: it is only for comparing. The size model has {{AIC(fit1) | .1f}}. Here is what R knows about the null model, μ = exp(β₀).
    show: |
      logLik(fit0)
      deviance(fit0)
    question: What is the null model's AIC?
    answer: AIC(fit0)
    decimals: 1
    wrong:
      - id: aic-resid
        value: D0 + 2
        feedback: R's `deviance` is D. "Deviance + 2k" gives AIC only if deviance means −2ℓ, as it does for Kubo.
      - id: aic-k
        value: -2 * l0
        feedback: The null model still estimates one parameter, its intercept, and pays for it.
      - id: aic-minus
        value: -2 * l0 - 2
        feedback: You subtracted the penalty. Add it.
      - id: no-two
        value: -l0 + 2
        feedback: Multiply ℓ by −2 before you add the penalty.
    hints:
      - Only one of the two outputs is needed.
      - AIC = −2ℓ + 2k, and this model has only an intercept.
    explanation: |
      {{-2 * l0 | .2f}} + 2 = {{answer | .2f}}. The slope takes {{D0 - D1 | .2f}} off −2ℓ and costs 2, so the size model comes out ahead by {{AIC(fit0) - AIC(fit1) | .2f}}.
    claims:
      comes out ahead: AIC(fit1) < AIC(fit0)
    smaller_steps:
      - id: misfit
        kind: number
        question: AIC = −2ℓ + 2k has two parts. What is the first part, −2ℓ, for the null model?
        answer: -2 * l0
        decimals: 1
        wrong:
          - id: no-two
            value: -l0
            feedback: You changed the sign. Now double it.
          - id: ll-sign
            value: 2 * l0
            feedback: ℓ is negative, so multiplying it by −2 gives a positive number.
          - id: dev-convention
            value: D0
            feedback: That is the residual deviance D. Start from the output of `logLik`.
        hints:
          - '`logLik` gives ℓ. Multiply that number, with its sign, by −2.'
        explanation: −2 × ({{l0 | .3f}}) = {{answer | .2f}}. The output of `deviance` is not needed.
      - id: penalty
        kind: number
        question: What is the second part, the penalty 2k, for the null model?
        answer: 2 * length(coef(fit0))
        exact: true
        constant: true
        wrong:
          - id: aic-k
            value: 0
            feedback: The intercept is estimated from the data, so it counts as a parameter.
          - id: no-two
            value: 1
            feedback: That is k. The penalty is twice k.
        hints:
          - k is the number of β in μ = exp(β₀). `logLik` prints it as `df`.
        explanation: The intercept is the only parameter, so 2k = {{answer}}. Now add this to −2ℓ, which is {{-2 * l0 | .2f}}.
    fresh: |
      # The explanation needs the size model to have the lower AIC.
      for (attempt in 1:100) {
        d$y <- rpois(nrow(d), exp(runif(1, 1.6, 2.3) + 0.12 * (d$x - 10)))
        fit0 <- glm(y ~ 1, family = poisson, data = d)
        fit1 <- glm(y ~ x, family = poisson, data = d)
        if (AIC(fit1) < AIC(fit0) - 1) break
      }

  - id: why-not-full
    kind: choice
    title: The whole table
    text: |
      Choosing among models by a score such as AIC is called **model selection**.

      | Model | k | ℓ | −2ℓ | D | AIC |
      |---|---|---|---|---|---|
      | null | 1 | {{l0 | .1f}} | {{-2 * l0 | .1f}} | {{D0 | .1f}} | {{AIC(fit0) | .1f}} |
      | size | 2 | {{l1 | .1f}} | {{-2 * l1 | .1f}} | {{D1 | .1f}} | {{AIC(fit1) | .1f}} |
      | full | {{n}} | {{lfull | .1f}} | {{-2 * lfull | .1f}} | 0.0 | {{-2 * lfull + 2 * n | .1f}} |
    question: The full model has D = 0. Should we choose it?
    options:
      - id: overfits
        text: No, its extra parameters cost more than they gain
        right: true
        feedback: Over the size model it gains {{D1 | .0f}}, and pays {{2 * (n - 2)}} more in penalty.
      - id: fit-is-merit
        text: Yes, no other model matches the observed counts as closely
        feedback: It matches them by copying them, chance and all. That is no help with a new plant.
      - id: aic-high
        text: Yes, it has the highest AIC
        feedback: AIC estimates misfit to new data. The lowest is preferred.
    hints:
      - Which column is about new data?
      - In that column, is high or low better?
    explanation: The full model is a yardstick for fit, not a tool for prediction. AIC selects the size model.
    claims:
      cost more than they gain: 2 * (n - 2) > D1
      AIC selects the size model: AIC(fit1) < AIC(fit0)

  - id: what-aic-says
    kind: choice
    title: What the winner has won
    text: The size model has the lowest AIC of our three candidates.
    question: What may we conclude?
    options:
      - id: ranks
        text: Of these three, it is our best bet for predicting new counts
        right: true
        feedback: AIC ranks the candidates that we offer it, and no others.
      - id: aic-truth
        text: It is the true model of how these plants produce their seeds
        feedback: Some candidate always comes first, even when all are wrong. A model that we never tried may beat it.
      - id: aic-as-test
        text: Its slope is too large to have arisen from luck in the sampling
        feedback: A useless covariate sometimes lowers AIC too. Weighing luck is the job of a test.
    hints:
      - Suppose that all three candidates were poor. Would one of them still have the lowest AIC?
      - Recall what AIC estimates.
    explanation: Whether luck could explain the slope is a different question. Lesson 5 takes it up.
    claims:
      lowest AIC of our three: AIC(fit1) < min(AIC(fit0), -2 * lfull + 2 * n)

  - id: other-data
    kind: choice
    title: A friend's AIC
    text: |
      Our size model has AIC = {{AIC(fit1) | .1f}} on {{n}} plants. A friend counts the seeds of 40 other plants, and models them by leaf area. Her AIC is 201.3.
    question: Whose model predicts better?
    options:
      - id: cannot-tell
        text: We cannot tell by comparing these two values
        right: true
        feedback: They score predictions of different counts.
      - id: aic-across-data
        text: Hers, since its AIC is so much lower
        feedback: Every plant adds to −2ℓ, so fewer plants tend to give a lower AIC, whatever the model.
      - id: more-plants
        text: Ours, since it rests on more plants
        feedback: More plants sharpen the estimates, but leaf area might still be the better covariate.
    hints:
      - ℓ is a sum. What is it a sum over?
      - What would happen to our own AIC if we threw away half of our plants?
    explanation: As with ℓ in lesson 2, compare AIC only between models fitted to the very same observations.

  - id: aicc
    kind: number
    title: A correction for small samples
    text: |
      The penalty of 2k is too light when there are few observations, n, for each parameter. **AICc** adds a further penalty:

          AICc = AIC + 2k(k + 1) / (n − k − 1)

      It was derived for normal data, and is a rough guide for counts. With our {{n}} plants it hardly matters: the null model gets {{AIC(fit0) + 4 / (n - 2) | .2f}}, and the size model {{AIC(fit1) + 12 / (n - 3) | .2f}}.

      But suppose that a model with k = {{small.k}}, fitted to {{small.n}} plants, has AIC = {{small.aic | .1f}}.
    compute: |
      above <- 2 * small.k * (small.k + 1)
      below <- small.n - small.k - 1
    question: What is its AICc?
    answer: small.aic + above / below
    decimals: 1
    constant: true
    wrong:
      - id: penalty-only
        value: above / below
        feedback: That is the further penalty. Add it to the AIC.
      - id: aic-minus
        value: small.aic - above / below
        feedback: You subtracted the further penalty. Add it.
      - id: penalty-twice
        value: small.aic + above / below + 2 * small.k
        feedback: You added 2k again. The AIC already includes it.
    hints:
      - Work out the top and the bottom of the fraction separately.
      - The top is 2 × {{small.k}} × {{small.k + 1}}, and the bottom is {{small.n}} − {{small.k}} − 1.
    explanation: |
      {{small.aic}} + {{above}} / {{below}} = {{answer | .1f}}. As n grows, the further penalty fades and AICc approaches AIC.
    claims:
      it hardly matters: 12 / (n - 3) < 0.25
    fresh: |
      small.k <- sample(c(3, 4, 6), 1)
      small.n <- sample(12:20, 1)
      small.aic <- sample(50:95, 1)

  - id: recap
    kind: explain
    title: Recap
    text: |
      - −2ℓ measures misfit. The **residual deviance** D is its height above the full model.
      - Adding a covariate never raises D, even if the covariate is nonsense.
      - **AIC** = −2ℓ + 2k estimates misfit to new data. Lower is better.
      - AIC ranks models fitted to the same data. It does not show that one is true.

      ```
      logLik(fit1)                        # ℓ, and k
      sum(dpois(d$y, d$y, log = TRUE))    # ℓ of the full model
      deviance(fit1)                      # D
      AIC(fit0, fit1)                     # both AICs
      ```

quiz:
  - id: aic-and-choice
    title: Choosing by AIC
    teaches: aic
    stories:
      - {counts: aphids per leaf, first: leaf age, second: height above ground}
      - {counts: pods per plant, first: stem length, second: soil nitrogen}
      - {counts: snails per board, first: shade, second: soil moisture}
    setup: |
      d <- data.frame(x = round(runif(40, 1, 9), 1), w = round(runif(40, 1, 9), 1))
      d$y <- rpois(40, exp(runif(1, 0.8, 1.5) + 0.08 * d$x + 0.04 * d$w))
      small <- glm(y ~ x, family = poisson, data = d)
      large <- glm(y ~ x + w, family = poisson, data = d)
    compute: l <- as.numeric(logLik(large))
    require:
      - abs(AIC(large) - AIC(small)) > 0.5
    text: |
      Simulated counts of {{counts}} are fitted by Poisson regression. With an intercept and a slope for {{first}}, AIC = {{AIC(small) | .2f}}. A larger model adds a slope for {{second}}. It has ℓ = {{l | .3f}} and residual deviance {{deviance(large) | .2f}}.
    parts:
      - id: aic
        kind: number
        name: score
        question: What is the larger model's AIC?
        answer: AIC(large)
        decimals: 1
        wrong:
          - {id: aic-resid, value: deviance(large) + 6, feedback: "AIC starts from −2ℓ, not from the residual deviance."}
          - {id: aic-k, value: -2 * l + 4, feedback: The intercept counts as a parameter too.}
          - {id: aic-minus, value: -2 * l - 6, feedback: "Parameters are a cost, so add the penalty."}
        hints:
          - You need the larger model's ℓ, and its number of parameters, k. The intercept counts as a parameter.
          - AIC = −2ℓ + 2k. Count the intercept and each slope for k, and keep the minus sign of ℓ.
        explanation: With k = 3, AIC = {{-2 * l | .2f}} + 6 = {{answer | .2f}}.
      - id: pick
        kind: choice
        question: Which model does AIC select?
        options:
          - {id: smaller, text: The smaller model, right: score >= AIC(small), feedback: The smaller model is selected when its AIC is the lower.}
          - {id: larger, text: The larger model, right: score < AIC(small), feedback: The larger model is selected when its AIC is the lower.}
          - {id: cannot-tell, text: "Neither, as their k differ", feedback: AIC is made for comparing models with different k on the same data.}
        hints:
          - You need both AICs. The text gives the smaller model's, and the larger model's is −2ℓ + 2k.
          - AIC estimates the misfit to new data, so the lower value is better. It already allows for k.
        explanation: Compare {{score | .1f}} with {{AIC(small) | .1f}}, and take the lower.

  - id: deviance-from-loglik
    title: From ℓ to D
    teaches: residual-deviance
    stories:
      - {counts: eggs per nest, cause: laying date}
      - {counts: weeds per quadrat, cause: soil moisture}
    setup: |
      d <- data.frame(x = round(runif(30, 1, 9), 1))
      d$y <- rpois(30, exp(runif(1, 0.8, 1.6) + 0.1 * d$x))
    compute: |
      fit <- glm(y ~ x, family = poisson, data = d)
      l0 <- sum(dpois(d$y, mean(d$y), log = TRUE))
      l1 <- as.numeric(logLik(fit))
      lfull <- sum(dpois(d$y, d$y, log = TRUE))
    require:
      - l1 - l0 > 1
    text: |
      Three Poisson models are fitted to simulated counts of {{counts}}.

      | Model | ℓ |
      |---|---|
      | null | {{l0 | .3f}} |
      | {{cause}} | {{l1 | .3f}} |
      | full | {{lfull | .3f}} |
    parts:
      - id: d
        kind: number
        question: What is the residual deviance D of the model with {{cause}}?
        answer: deviance(fit)
        decimals: 1
        wrong:
          - {id: dev-convention, value: -2 * l1, feedback: That is −2ℓ. Subtract the full model's −2ℓ.}
          - {id: null-for-resid, value: fit$null.deviance, feedback: That is the null deviance. Use the model with the covariate.}
          - {id: no-two, value: lfull - l1, feedback: That is the gap in ℓ. Deviance is twice that.}
          - {id: g-for-d, value: 2 * (l1 - l0), feedback: That is the gap to the null model. D is measured from the full model.}
        hints:
          - D measures how far a model is from the full model. You need only two of the three rows.
          - Subtract this model's ℓ from the full model's ℓ, and double the result. Keep both minus signs.
        explanation: D = {{-2 * l1 | .2f}} − {{-2 * lfull | .2f}} = {{answer | .1f}}.

  - id: share-removed
    title: The share of deviance removed
    teaches: share-explained
    stories:
      - {counts: flowers per shoot, cause: shoot length}
      - {counts: moths per trap, cause: night temperature}
    setup: |
      d <- data.frame(x = round(runif(35, 1, 9), 1))
      d$y <- rpois(35, exp(1 + runif(1, 0.08, 0.22) * d$x))
      fit <- glm(y ~ x, family = poisson, data = d)
    compute: left <- fit$deviance / fit$null.deviance
    require:
      - left < 0.9 && abs(left - 0.5) > 0.04
    text: |
      A Poisson model relates simulated counts of {{counts}} to {{cause}}. R reports a null deviance of {{fit$null.deviance | .3f}} and a residual deviance of {{fit$deviance | .3f}}.
    parts:
      - id: share
        kind: number
        question: What is this model's counterpart of R², as a proportion?
        answer: 1 - left
        digits: 2
        wrong:
          - {id: ratio-vs-drop, value: left, feedback: That is the share that remains. R² is the share removed.}
          - {id: drop-only, value: fit$null.deviance - fit$deviance, feedback: That is the amount removed. Divide it by the null deviance.}
        hints:
          - The counterpart of R² is the share of the null deviance that the covariate removes.
          - Work out `(null - residual) / null`, with the two deviances in place of the names.
        explanation: 1 − {{fit$deviance | .3f}} / {{fit$null.deviance | .3f}} = {{answer | .2g}}.

  - id: rank-three
    title: Three candidates
    teaches: why-not-full
    stories:
      - {counts: galls per twig}
      - {counts: seedlings per plot}
    setup: |
      d <- data.frame(x = rnorm(50), u = rnorm(50), v = rnorm(50), w = rnorm(50))
      d$y <- rpois(50, exp(1.6 + runif(1, 0, 0.15) * d$x + runif(1, 0, 0.15) * d$u))
    compute: |
      D <- c(deviance(glm(y ~ 1, family = poisson, data = d)), deviance(glm(y ~ x, family = poisson, data = d)),
             deviance(glm(y ~ x + u + v + w, family = poisson, data = d)))
      score <- D + 2 * c(1, 2, 5)
    require:
      - diff(sort(score))[1] > 0.5
    text: |
      Three Poisson models are fitted to the same simulated counts of {{counts}}.

      | Covariates | k | Residual deviance |
      |---|---|---|
      | none | 1 | {{D[1] | .1f}} |
      | one | 2 | {{D[2] | .1f}} |
      | four | 5 | {{D[3] | .1f}} |
    parts:
      - id: lowest
        kind: choice
        question: Which model has the lowest AIC?
        options:
          - {id: none, text: The model with no covariate, right: which.min(score) == 1, feedback: "Its D + 2k is {{score[1] | .1f}}. The lowest such sum wins."}
          - {id: one, text: The model with one covariate, right: which.min(score) == 2, feedback: "Its D + 2k is {{score[2] | .1f}}. The lowest such sum wins."}
          - {id: fit-is-merit, text: The model with four covariates, right: which.min(score) == 3, feedback: "The lowest D is not enough. Its D + 2k is {{score[3] | .1f}}, and the lowest such sum wins."}
          - {id: cannot-tell, text: We cannot tell without the log-likelihoods, feedback: "D differs from −2ℓ by the same constant in every row, so D + 2k ranks them as AIC does."}
        hints:
          - AIC is −2ℓ + 2k. On the same data, the residual deviance D differs from −2ℓ by the same amount in every row.
          - Work out D + 2 × k for each row. These sums are in the same order as the AICs.
        explanation: D + 2k differs from AIC by a constant. Here it is {{score[1] | .1f}}, {{score[2] | .1f}} and {{score[3] | .1f}}.
