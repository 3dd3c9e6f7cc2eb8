format: 2
id: chi-squared
number: 7
title: The χ² shortcut and what P means
summary: Get P from a curve instead of a simulation, read an analysis of deviance, and word the result.
unit: Tests
aims:
  - get a P-value and a critical value from the χ² curve
  - make and read an analysis of deviance
  - tell when to bootstrap instead of trusting the χ² curve
  - report a test without claiming more than P says
mistakes:
  df-total: counted all parameters as df
  df-resid: used the residual df for G
  lower-tail: took the wrong tail
  double-tail: doubled the tail area
  one-sided: halved the P-value
  density: gave a height, not a tail area
  z-unsquared: used z without squaring it
  no-test: left the test out of anova
  d-for-g: mixed up D and G
  dev-convention: mixed up meanings of deviance
  anova-random: thought the χ² test simulates
  data-lost: thought data were overwritten
  crit-lower: cut off the bottom tail
  crit-975: split α between two tails
  df-one: used 1 df without counting
  wrong-row: read the wrong χ² table row
  above: read too large a P from a table
  curve-too-small: blamed χ² for simulation noise
  boot-biased: took simulation noise for bias
  trust-curve: trusted χ² with small counts
  accept-null: took the null model as proved
  p-null-true: read P as the chance of the null
  p-is-alpha: read P or α as risk it is false
  of-all-tests: divided by tests, not rejections
  of-detections: divided by true detections only
  complement: took the opposite outcome
  test-till-sig: ignored the cost of many tests
  aic-truth: trusted AIC too far
  sig-causal: took an association for a cause
  verdict-only: reported only the test's verdict
  reject: rejected without enough evidence
  keep: did not reject despite evidence
  add-alphas: added up the tests' α
  both: missed that G fell below a bar
  aic-only: wrongly said only AIC is passed
  neither: missed that G passed AIC's bar
  test-only: thought AIC's bar is the higher
  alpha-of-all: applied α to all the tests
data: {d: plants}
setup: |
  fit0 <- glm(y ~ 1, family = poisson, data = d)
  fit1 <- glm(y ~ x, family = poisson, data = d)
compute: |
  G <- deviance(fit0) - deviance(fit1)
  P <- pchisq(G, 1, lower.tail = FALSE)
  # The step wrong-rejections uses these numbers, unless its fresh code has drawn others.
  if (!("inactive" %in% ls())) inactive <- 900
  if (!("detected" %in% ls())) detected <- 60

steps:
  - id: curve
    kind: explain
    title: A curve that was known all along
    text: |
      The bars are 2,000 bootstrap values of G, simulated from the null model as in lesson 6. The curve was not fitted to them. It is a **χ² distribution** ("chi-squared"), which theory says G approaches when the null model is true and the data are plentiful. Height here is **density**: it is scaled so that an area is a probability.
    compute: g <- lr_bootstrap(fit0, fit1, 2000)
    figure: |
      hist(g, seq(0, max(8, ceiling(max(g))), by = 0.5), freq = FALSE, xlim = c(0, 8), ylim = c(0, 1.2),
           col = "gray", main = "", xlab = "G in fields where size does not matter", ylab = "density")
      curve(dchisq(x, 1), 0.1, 8, add = TRUE, col = "red")
      abline(v = G, lty = 2, col = "blue")
      legend("topright", legend = c("bootstrap values", "chi-squared curve", "our G"),
             fill = c("gray", NA, NA), border = c("black", NA, NA), lty = c(NA, 1, 2), col = c(NA, "red", "blue"))

  - id: family
    kind: explain
    title: A family of curves
    text: |
      Each useless parameter that we add lowers the deviance by about 1 on average, so more of them push G to the right. There is a χ² curve for each number of added parameters. That number is its **degrees of freedom**, df, and is also its mean.
    figure: |
      curve(dchisq(x, 1), 0.3, 14, xlim = c(0, 14), ylim = c(0, 0.3), col = "red", xlab = "G", ylab = "density")
      curve(dchisq(x, 3), 0, 14, add = TRUE, lty = 2, col = "blue")
      curve(dchisq(x, 6), 0, 14, add = TRUE, lty = 3, col = "green")
      legend("topright", legend = c("1 df", "3 df", "6 df"), lty = 1:3, col = c("red", "blue", "green"))

  - id: df
    kind: number
    title: Which curve is ours?
    text: |
      R also reports a **residual df** for each fit: the number of observations minus the number of parameters. Here are the coefficients of the null and size models, and the size model's residual df.
    show: |
      coef(fit0)
      coef(fit1)
      df.residual(fit1)
    question: How many degrees of freedom has the G that compares these two models?
    answer: df.residual(fit0) - df.residual(fit1)
    exact: true
    constant: true
    wrong:
      - id: df-total
        value: length(coef(fit1))
        feedback: That counts all the size model's parameters. The intercept is in both models, so it was not added.
      - id: df-resid
        value: df.residual(fit1)
        feedback: That df belongs to the residual deviance D. For G, count the parameters that were added.
    hints:
      - Compare the two lists of coefficients.
      - Count those that the size model has and the null model lacks.
    explanation: |
      Only the slope was added. The two residual df differ by the same amount: {{df.residual(fit0)}} − {{df.residual(fit1)}} = {{answer}}.

  - id: p-value
    kind: number
    title: P is an area
    text: |
      The plants gave G = {{G | .4f}}. P is the area under our χ² curve to the right of G. In R, `pchisq(q, df)` gives the area to the *left* of `q`, and the whole area is 1. You can type an R expression as your answer.
    figure: |
      beyond <- seq(G, 10, length = 40)
      areas <- function(before, height) {
        polygon(c(before[1], before, G), c(0, dchisq(before, 1), 0), col = "gray", border = NA)
        polygon(c(G, beyond, 10), c(0, dchisq(beyond, 1), 0), col = "red", border = NA)
        lines(c(before, beyond), dchisq(c(before, beyond), 1))
        abline(v = G, lty = 2, col = "red")
        text(G + 0.2, height, labels = "P is on this side", pos = 4, col = "red")
      }
      par(mfrow = c(1, 2))
      plot(c(0, 10), c(0, 1.5), type = "n", main = "the whole area", xlab = "G", ylab = "density")
      areas(seq(0.1, sqrt(G), length = 80)^2, 0.9)
      plot(c(3, 10), c(0, 0.052), type = "n", main = "the tail, magnified", xlab = "G", ylab = "density")
      areas(seq(3, G, length = 20), 0.03)
    question: What is the χ² P-value for the plants, as a proportion?
    answer: P
    digits: 2
    wrong:
      - id: lower-tail
        value: 1 - P
        feedback: That is the area to the left. A large G counts against the null model, so take the area to the right.
      - id: double-tail
        value: 2 * P
        feedback: You doubled the tail. Slopes of both signs make G large, so this one tail already covers both.
      - id: one-sided
        value: P / 2
        feedback: That is half the tail, for rising slopes only. A falling slope would have counted too.
      - id: density
        value: dchisq(G, 1)
        feedback: That is the height of the curve at G, from `dchisq`. P is an area, from `pchisq`.
      - id: df-total
        value: pchisq(G, 2, lower.tail = FALSE)
        feedback: You used 2 df. Count only the added parameter, the slope.
      - id: df-resid
        value: pchisq(G, df.residual(fit1), lower.tail = FALSE)
        feedback: You seem to have used the residual df, which belongs to D. G has one df for each added parameter.
      - id: z-unsquared
        value: pchisq(sqrt(G), 1, lower.tail = FALSE)
        feedback: You used √G, or the slope's z value. The χ² curve is for the square, G itself.
    hints:
      - Find the area to the left of G first. What is left over?
      - Try `1 - pchisq(q, df)`, with our G for `q` and one degree of freedom.
    explanation: |
      P = {{P | .4f}}, which is below 0.05, so we reject the null model. `pchisq({{G | .4f}}, 1, lower.tail = FALSE)` gives the right-hand area directly.
    claims:
      below 0.05: P < 0.05
    smaller_steps:
      - id: which-df
        kind: number
        question: The size model adds a slope to the null model. How many df does G have?
        answer: 1
        exact: true
        constant: true
        wrong:
          - id: df-total
            value: 2
            feedback: Both models have the intercept. Count only what was added.
          - id: df-resid
            value: df.residual(fit1)
            feedback: That is the residual df. For G, count the added parameters.
        hints:
          - The df of G is the number of parameters that were added.
        explanation: One parameter was added, so `df` is {{answer}} in `pchisq(q, df)`.
      - id: left-area
        kind: number
        question: Use `pchisq`. What is the area to the *left* of our G?
        answer: pchisq(G, 1)
        decimals: 3
        wrong:
          - id: density
            value: dchisq(G, 1)
            feedback: That is the height of the curve, from `dchisq`. An area comes from `pchisq`.
          - id: df-total
            value: pchisq(G, 2)
            feedback: You used 2 df. Our G has 1 df.
          - id: lower-tail
            value: P
            feedback: That is the area to the right, which you will need soon. Here, give the area to the left.
        hints:
          - Type `pchisq(q, df)`, with the value of G for `q` and 1 for `df`.
        explanation: '`pchisq({{G | .4f}}, 1)` gives {{answer | .4f}}. P is the rest of the area.'
      - id: easy-rest
        kind: number
        question: If the area to the left of a value is 0.8, what is the area to its right?
        answer: 1 - 0.8
        decimals: 2
        constant: true
        wrong:
          - id: lower-tail
            value: 0.8
            feedback: That is the area to the left. Subtract it from the whole area.
          - id: one-sided
            value: 0.1
            feedback: Do not halve it. All the rest of the area lies to the right.
        hints:
          - The two areas add up to 1.
        explanation: 1 − 0.8 = {{answer | .1f}}. Now do the same with our left-hand area, {{1 - P | .4f}}.
    fresh: |
      # G must reject the null model, and lie inside the magnified panel.
      for (attempt in 1:200) {
        d$y <- rpois(nrow(d), exp(2 + 0.085 * (d$x - 10)))
        fit1 <- glm(y ~ x, family = poisson, data = d)
        if (fit1$null.deviance - fit1$deviance > 4 && fit1$null.deviance - fit1$deviance < 6.5) break
      }
      fit0 <- glm(y ~ 1, family = poisson, data = d)

  - id: anova
    kind: console
    title: The test in one line
    text: |
      R can do the subtraction, count the df and find the area for you. Give `anova` two nested fits, the smaller first, and name the test:

          anova(smaller, larger, test = "Chisq")

      The result is called an **analysis of deviance**. Our null model is `fit0`, and our size model is `fit1`.
    question: Make the analysis of deviance that tests size, with its P-value.
    answer: anova(fit0, fit1, test = "Chisq")
    wrong:
      - id: no-test
        value: anova(fit0, fit1, test = FALSE)
        feedback: That table has G, but `test = FALSE` turns its P-value off.
    hints:
      - Put the names of our two fits in place of the two words.
      - The null model is the smaller. Keep the quotation marks and the capital C of `"Chisq"`.
    explanation: |
      The last column holds the P-value, {{P | .4f}}, found just as you did by hand. Since R 4.4, plain
      `anova(fit0, fit1)` gives it too. Older versions need `test = "Chisq"`, so naming the test works everywhere.
    claims:
      gives it too: abs(anova(fit0, fit1)[2, "Pr(>Chi)"] - P) < 1e-10
    fresh: |
      # P must show in four decimals.
      for (attempt in 1:100) {
        d$y <- rpois(nrow(d), exp(runif(1, 1.6, 2.3) + 0.12 * (d$x - 10)))
        fit1 <- glm(y ~ x, family = poisson, data = d)
        fall <- fit1$null.deviance - fit1$deviance
        if (fall > 2 && fall < 10) break
      }
      fit0 <- glm(y ~ 1, family = poisson, data = d)
      rm(fall)

  - id: read-table
    kind: choice
    title: Reading the table
    text: Each row is a model. The last three columns compare it with the row above.
    show: anova(fit0, fit1, test = "Chisq")
    question: What is the number in the column headed `Deviance`?
    options:
      - id: drop
        text: G, the drop in residual deviance
        right: true
        feedback: It is the difference between the two values under `Resid. Dev`.
      - id: d-for-g
        text: D, the size model's residual deviance
        feedback: That is under `Resid. Dev`, in the second row.
      - id: dev-convention
        text: The size model's value of −2ℓ
        feedback: That is {{-2 * as.numeric(logLik(fit1)) | .1f}}, and it is not in this table.
    hints:
      - Why has the first row no entry in that column?
      - Try subtracting one row from the other.
    explanation: |
      `Df` is G's degrees of freedom, and `Pr(>Chi)` is the area to the right of G: the upper tail only, with no doubling. R adds a `*` when P is below 0.05.

  - id: overwritten
    kind: choice
    title: A trap after the bootstrap
    text: |
      A classmate tries one bootstrap replicate, and then runs the test. His P is nothing like ours, and it changes each time he runs these lines.

      ```
      d$y.sim <- rpois(nrow(d), lambda = mean(d$y))
      fit0 <- glm(y.sim ~ 1, family = poisson, data = d)
      fit1 <- glm(y.sim ~ x, family = poisson, data = d)
      anova(fit0, fit1, test = "Chisq")
      ```
    question: Why?
    options:
      - id: simulated-fits
        text: He is testing artificial counts, not the observed
        right: true
        feedback: The names `fit0` and `fit1` now hold fits to `y.sim`.
      - id: anova-random
        text: The χ² test runs a simulation, so its P always varies
        feedback: The χ² area is a formula. The same two fits always give the same P.
      - id: data-lost
        text: His first line has overwritten the observed counts in `d$y`
        feedback: It adds a new column, `y.sim`. The observed counts are still there, but which column do the fits use?
    hints:
      - Read the left-hand side of each formula.
      - "`anova` uses whatever the two names hold at that moment."
    explanation: |
      Refit to `y` before testing, as Kubo (2008) does after his own replicate. The `Model` lines at the top of the table show what was really compared.

  - id: critical-value
    kind: number
    title: The critical value
    text: |
      In lesson 6 you found the critical value from your replicates: the G above which the test rejects. The χ² curve gives it without simulation.

      `qchisq(p, df)` is `pchisq` in reverse. It gives the value that has an area `p` to its left. For example, the median of the curve with 3 df is:
    show: qchisq(0.5, 3)
    question: What is the critical value of G for one added parameter, at α = 0.05?
    answer: qchisq(0.95, 1)
    digits: 3
    constant: true
    wrong:
      - id: crit-lower
        value: qchisq(0.05, 1)
        feedback: That has 5% to its *left*. We reject for large G, so the 5% must lie to the right.
      - id: crit-975
        value: qchisq(0.975, 1)
        feedback: That leaves 2.5% to the right. All of α lies in this one tail.
      - id: df-total
        value: qchisq(0.95, 2)
        feedback: That is for 2 df. One added parameter means 1 df.
    hints:
      - An area α lies to the right of the critical value. How much lies to its left?
      - Give `qchisq` that left-hand area, and then the df.
    explanation: |
      {{answer | .3f}} is worth remembering. Our G of {{G}} exceeds it, which is just another way to say that P < 0.05.
    claims:
      exceeds it: G > qchisq(0.95, 1)

  - id: printed-table
    kind: choice
    title: Before computers
    text: |
      People used to look critical values up in a printed **χ² table**:

      | df | α = 0.10 | α = 0.05 | α = 0.01 |
      |---|---|---|---|
      | 1 | {{qchisq(0.9, 1) | .2f}} | {{qchisq(0.95, 1) | .2f}} | {{qchisq(0.99, 1) | .2f}} |
      | 2 | {{qchisq(0.9, 2) | .2f}} | {{qchisq(0.95, 2) | .2f}} | {{qchisq(0.99, 2) | .2f}} |
      | 3 | {{qchisq(0.9, 3) | .2f}} | {{qchisq(0.95, 3) | .2f}} | {{qchisq(0.99, 3) | .2f}} |

      Suppose that an old paper adds three soil covariates to a model, and finds G = 7.1.
    question: What does the table say about its P-value?
    shuffle: false
    options:
      - id: df-one
        text: It is below 0.01
        feedback: That would be so on 1 df, but three parameters were added.
      - id: wrong-row
        text: It lies between 0.01 and 0.05
        feedback: That would be so on 2 df. Three covariates add three parameters.
      - id: bracket
        text: It lies between 0.05 and 0.10
        right: true
        feedback: On 3 df, G passes the critical value for 0.10 but not that for 0.05.
      - id: above
        text: It is above 0.10
        feedback: G passes the first critical value in every row, so P is below 0.10.
    hints:
      - Choose the row first.
      - Along the row for three added parameters, find the two values that G lies between.
    explanation: |
      A table only brackets P, which is one reason why old papers say just "P < 0.05". R gives {{pchisq(7.1, 3, lower.tail = FALSE) | .3f}}. Report the value itself, so that readers can weigh it.

  - id: two-routes
    kind: choice
    title: Two routes, two answers?
    text: |
      Recall that the bootstrap stored with Kubo's textbook{{if d is simulated}}, on the data that ours imitate,{{end}} has 38 of 1,000 replicates in the tail, so P = 0.038. The curve says {{P | .4f}}. If the curve is right, runs of 1,000 vary like this:
    figure: |
      plot(15:55, dbinom(15:55, 1000, P), type = "h", lwd = 3, col = "blue", xlab = "replicates in the tail, out of 1,000", ylab = "probability")
      abline(v = 38, lty = 2, col = "red")
      text(38.3, 0.066, labels = "the stored run: 38", pos = 4, col = "red")
    question: What does the gap between the two P-values show?
    options:
      - id: noise
        text: Nothing beyond the ordinary noise of a simulation
        right: true
        feedback: If the curve is right, {{1 - pbinom(37, 1000, P) | .0%}} of runs count 38 or more.
      - id: curve-too-small
        text: That the χ² curve makes P too small here
        feedback: One run cannot show that. Even if the curve is exactly right, 38 is a common count.
      - id: boot-biased
        text: That the bootstrap tends to make P too large
        feedback: Another run could as easily fall below the curve's value. Look at the spread.
    hints:
      - Find 38 in the figure.
      - Is it far out in the tail, or among the common counts?
    explanation: |
      A bootstrap P is an estimate, here with standard error {{sqrt(0.038 * 0.962 / 1000) | .1g}}. The gap is only {{0.038 - P | .1g}}.
    claims:
      The gap is only: abs(0.038 - P) < sqrt(0.038 * 0.962 / 1000)

  - id: small-counts
    kind: choice
    title: When the shortcut fails
    text: |
      χ² is an approximation. Here is the real type I error rate of a χ² test at α = 0.05 that compares two Poisson counts with the same mean.
    compute: |
      pairs <- expand.grid(a = 0:45, b = 0:45)
      a <- pairs$a
      b <- pairs$b
      middle <- pmax((a + b) / 2, 0.5)
      rejects <- 2 * (a * log(pmax(a, 1) / middle) + b * log(pmax(b, 1) / middle)) > qchisq(0.95, 1)
      means <- seq(0.5, 20, by = 0.5)
      rate <- sapply(means, function(m) sum(dpois(0:45, m)[a[rejects] + 1] * dpois(0:45, m)[b[rejects] + 1]))
    figure: |
      plot(means, rate, type = "l", col = "red", xlim = c(0, 20), ylim = c(0, 0.1), xaxt = "n", xlab = "mean of each count", ylab = "type I error rate")
      axis(1, at = seq(0, 20, by = 2))
      abline(h = 0.05, lty = 2, col = "blue")
      legend("topright", legend = c("real rate", "promised rate, α"), lty = c(1, 2), col = c("red", "blue"))
    question: Two traps catch 0 and 4 moths, and χ² gives P = {{pchisq(8 * log(2), 1, lower.tail = FALSE) | .2f}}. What is wise?
    options:
      - id: simulate
        text: Check that P by running a parametric bootstrap
        right: true
        feedback: It builds the null distribution for counts as small as these.
      - id: trust-curve
        text: Reject, as α keeps false alarms to 5% at any mean
        feedback: Near a mean of 2 the real rate is {{rate[means == 2] | .0%}}. The promise depends on the approximation.
      - id: accept-null
        text: Conclude that the traps have the same mean
        feedback: A doubtful P is no evidence that the null model is true.
    hints:
      - The two catches average 2. Read the figure there.
      - Which route to P does not rely on the χ² curve?
    explanation: |
      With plenty of counts, as for our plants, the two routes agree. With few, simulate. Both routes assume that the scatter really is Poisson.

  - id: null-p-values
    kind: experiment
    title: P when nothing is going on
    text: |
      The shortcut makes it easy to give every simulated field its own P-value. We will simulate fields of {{nrow(d)}} plants in which size is irrelevant, test each one, and draw a histogram of the P-values.
    question: What shape will the histogram have?
    predictions: [Piled up near 1, A hump around 0.5, Flat from 0 to 1, Piled up near 0]
    task: Draw a few thousand fields. Then move α, and watch the share rejected.
    draw:
      into: p.null
      code: pchisq(lr_bootstrap(fit0, fit1, n), 1, lower.tail = FALSE)
      sizes: [1, 10, 1000]
    controls:
      - {name: alpha, label: α, from: 0.01, to: 0.5, by: 0.01, start: 0.05}
    figure: |
      cuts <- seq(0, 1, by = 0.05)
      tallest <- max(hist(p.null, cuts, plot = FALSE)$counts)
      hist(p.null, cuts, xlim = c(0, 1), ylim = c(0, 1.2 * tallest), main = "", xlab = "P in fields where size does not matter", ylab = "fields")
      shade_tail(alpha, lower = TRUE)
    readout: "At α = {{alpha | .2f}}, the share of fields rejected is {{mean(p.null < alpha) | .3f}}."
    explanation: |
      The histogram is flat, apart from noise: under the null model, a P near 0.03 is as common as a P near 0.93. So a share α falls below any α. That is how the rule keeps its promise about type I errors.
    outcome: 3

  - id: meaning
    kind: choice
    title: What P is a probability of
    text: For the observed plants, P = {{P | .3f}}. In the fields that you just simulated, some P-values were as small as that.
    question: Which statement about our P is correct?
    options:
      - id: conditional
        text: If size were irrelevant, {{P | .1%}} of such studies would reach our G
        right: true
        feedback: P is a probability of data, given the null model.
      - id: p-null-true
        text: Given these data, the probability that size is irrelevant is {{P | .1%}}
        feedback: P is computed by *assuming* that size is irrelevant. It cannot also be the probability of that assumption.
      - id: p-is-alpha
        text: Having rejected the null model, we run a {{P | .1%}} risk of being wrong
        feedback: We are wrong only if the null model is true, and P does not say how probable that is.
    hints:
      - Think of a simulated field whose P was 0.03. Was size irrelevant there?
      - It was, for certain. Which statement is still true of that field?
    explanation: In every simulated field the null model was true, however small its P came out.

  - id: wrong-rejections
    kind: number
    title: How many discoveries are false?
    text: |
      So how often is a rejection wrong? That depends on what is being tested.

      Imagine 1,000 plant extracts, each tested against a fungus at α = 0.05. Suppose that {{inactive}} do nothing. The other {{1000 - inactive}} work, and the tests detect {{detected}} of those.
    compute: |
      alarms <- inactive / 20
    question: Of all the rejections, what proportion should we expect to be false alarms?
    answer: alarms / (alarms + detected)
    digits: 2
    constant: true
    wrong:
      - id: p-is-alpha
        value: 0.05
        feedback: α is the share of *true null hypotheses* that are rejected, not the share of rejections that are wrong.
      - id: of-all-tests
        value: alarms / 1000
        feedback: That is out of all the tests. Divide by the number of rejections.
      - id: of-detections
        value: alarms / detected
        feedback: The rejections include the false alarms as well as the {{detected}} real detections.
      - id: complement
        value: detected / (alarms + detected)
        feedback: That is the share of rejections that are right.
    hints:
      - Count the false alarms first, and then all the rejections.
      - The false alarms are 5% of the {{inactive}}. Add the real detections to get all the rejections.
    explanation: |
      {{alarms}} / ({{alarms}} + {{detected}}) = {{answer | .2f}}, far above α. Had all 1,000 extracts worked, it would be 0. Neither α nor P gives the risk that one rejection is wrong.
    smaller_steps:
      - id: false-alarms
        kind: number
        question: A false alarm is a rejection for an extract that does nothing. How many should we expect?
        answer: 0.05 * 900
        exact: true
        constant: true
        wrong:
          - id: alpha-of-all
            value: 0.05 * 1000
            feedback: You used all the extracts. Only those that do nothing can give a false alarm.
          - id: complement
            value: 0.95 * 900
            feedback: Those are rightly not rejected. The false alarms are the other 5%.
        hints:
          - Multiply the number of extracts that do nothing by α.
        explanation: 0.05 × 900 = {{answer}}. These rejections are wrong.
      - id: all-rejections
        kind: number
        question: How many rejections should we expect in all, right and wrong together?
        answer: 0.05 * 900 + 60
        exact: true
        constant: true
        wrong:
          - id: of-detections
            value: 60
            feedback: Those are the real detections. The 45 false alarms are rejections too.
          - id: of-all-tests
            value: 1000
            feedback: That is the number of tests. Most of them do not reject.
        hints:
          - Add the false alarms to the working extracts that the tests detect.
        explanation: 45 + 60 = {{answer}}. Now find what share of these rejections are the 45 false alarms.
    fresh: |
      inactive <- sample(c(760, 800, 840, 860), 1)
      detected <- 10 * sample(8:12, 1)

  - id: twenty-tests
    kind: choice
    title: Twenty tries
    text: |
      A student tests 20 unrelated covariates, one at a time. One gives P = 0.03, and the rest give more than 0.05.

      If all 20 are useless and the tests are independent, each avoids a false alarm with probability 0.95. The chance of at least one false alarm is then 1 − 0.95²⁰ = {{1 - 0.95^20 | .2f}}.
    question: What should her report say?
    options:
      - id: report-all
        text: That she ran 20 tests, and that this one needs new data to confirm it
        right: true
        feedback: Readers can judge the one P only if they know how many were tried.
      - id: test-till-sig
        text: Only that this covariate gave P = 0.03, since the other tests found nothing
        feedback: That hides the search. Most such searches turn up a small P even when every covariate is useless.
      - id: accept-null
        text: That luck explains the result, so none of the 20 has any effect
        feedback: Luck *could* explain it. That does not show that there is no effect.
    hints:
      - How surprising is one small P among 20?
      - Ask what a reader needs to know in order to judge that.
    explanation: α is a promise about one test planned in advance. Always say how many you ran.

  - id: aic-as-test
    kind: number
    title: AIC's hidden α
    text: |
      AIC and the test both favoured the size model, but they use different bars. AIC charges 2 for one extra parameter, so it prefers the larger model whenever G is above 2.

      Think of that as a test whose critical value is 2. As before, `pchisq(q, df)` gives the area to the left of `q`.
    question: If the extra parameter is useless, with what probability does AIC prefer the larger model?
    answer: pchisq(2, 1, lower.tail = FALSE)
    digits: 3
    constant: true
    wrong:
      - id: lower-tail
        value: pchisq(2, 1)
        feedback: That is how often G stays below 2, and AIC prefers the *smaller* model.
      - id: df-total
        value: pchisq(2, 2, lower.tail = FALSE)
        feedback: You used 2 df. One parameter was added.
      - id: aic-truth
        value: 0.05
        feedback: That rate goes with a bar of {{qchisq(0.95, 1)}}. AIC's bar is lower, so it is passed more often.
    hints:
      - If the parameter is useless, which curve does G follow?
      - Find the area to the right of 2 under the χ² curve with one df.
    explanation: |
      AIC acts like a test at α = {{answer}}. For G between 2 and {{qchisq(0.95, 1)}}, AIC takes the larger model while the 5% test does not reject. They agree on our plants only because G clears both bars.
    claims:
      both favoured the size model: G > qchisq(0.95, 1)

  - id: report
    kind: choice
    title: Writing it up
    text: |
      The fitted mean is multiplied by {{exp(coef(fit1)[2])}} for each unit of size. The likelihood-ratio test gave G = {{G}} on 1 df, and P = {{P | .3f}}. Size was measured, not set by the experimenter.

      A result with P < α is called **statistically significant**. The phrase means only that, not "large" or "important".
    question: Which sentence belongs in the report?
    options:
      - id: defensible
        text: Seed number rose by about {{exp(coef(fit1)[2]) - 1 | .0%}} per unit of size (G = {{G}}, 1 df, P = {{P | .3f}})
        right: true
        feedback: It gives the direction, the size of the effect and the evidence.
      - id: p-null-true
        text: We can be {{1 - P | .1%}} certain that seed number depends on plant size (G = {{G}}, 1 df)
        feedback: 1 − P is not the probability of the alternative, any more than P is that of the null.
      - id: sig-causal
        text: The test proves that growing larger makes a plant set more seed (P = {{P | .3f}})
        feedback: A test proves nothing, and a link is not a cause. Richer soil could raise both size and seed number.
      - id: verdict-only
        text: Plant size had an effect on seed number (P < 0.05)
        feedback: This hides the direction, the size of the effect and the P-value itself.
    hints:
      - A reader wants to know how large the effect is, and how strong the evidence is.
      - Rule out any sentence that claims more than a P-value can give.
    explanation: Give the estimate first, then G, df and P, and say which test you used. Lesson 12 adds an interval for the estimate.
    claims:
      statistically significant: general
      Seed number rose: coef(fit1)[2] > 0

  - id: recap
    kind: explain
    title: Recap
    text: |
      - Under the null model, and with enough data, G follows a **χ² distribution** whose df is the number of added parameters.
      - P is the area to the right of G. With few counts, bootstrap instead.
      - P is not the probability that the null model is true, nor the risk that this rejection is wrong.
      - Report the estimate, G, df and P, and how many tests you ran.

      ```
      G <- deviance(fit0) - deviance(fit1)
      pchisq(G, 1, lower.tail = FALSE)     # P
      qchisq(0.95, 1)                      # the critical value
      anova(fit0, fit1, test = "Chisq")    # the whole test
      ```

quiz:
  - id: p-from-deviances
    title: A test from two deviances
    teaches: p-value
    stories:
      - {counts: beetles per trap, cause: habitat}
      - {counts: tillers per plant, cause: variety}
      - {counts: weeds per quadrat, cause: tillage method}
    setup: |
      groups <- sample(2:5, 1)
      d <- data.frame(group = factor(rep(1:groups, each = 12)))
      d$y <- rpois(nrow(d), rep(exp(rnorm(groups, 1.8, 0.15)), each = 12))
      fit0 <- glm(y ~ 1, family = poisson, data = d)
      fit1 <- glm(y ~ group, family = poisson, data = d)
    compute: |
      G <- deviance(fit0) - deviance(fit1)
      tail <- pchisq(G, groups - 1, lower.tail = FALSE)
    require:
      - tail > 0.002 && tail < 0.35
      - abs(tail - 0.05) > 0.015
    text: |
      Does the number of {{counts}} depend on {{cause}}? In simulated data, the null model has residual deviance {{deviance(fit0) | .3f}} on {{df.residual(fit0)}} df. Adding {{cause}} gives {{deviance(fit1) | .3f}} on {{df.residual(fit1)}} df.
    parts:
      - id: p
        kind: number
        name: p
        question: What is the χ² P-value of the likelihood-ratio test, as a proportion?
        answer: tail
        digits: 2
        wrong:
          - {id: lower-tail, value: 1 - tail, feedback: That is the area to the left of G. P is the area to the right.}
          - {id: double-tail, value: 2 * tail, feedback: Do not double it. The upper tail covers effects in every direction.}
          - {id: df-total, value: "pchisq(G, groups, lower.tail = FALSE)", feedback: That uses one df too many. Count only the added parameters.}
        hints:
          - First find G, the drop in deviance. Its df is the difference between the two residual df.
          - P is the area to the right of G. Use `1 - pchisq(G, df)`, with your own numbers for `G` and `df`.
        explanation: G = {{G | .3f}} on {{groups - 1}} df, and the area to its right is {{answer | .2g}}.
      - id: decision
        kind: choice
        question: What follows at α = 0.05?
        options:
          - {id: reject, text: Reject the null model, right: p < 0.05, feedback: We reject only when P is below α.}
          - {id: keep, text: Do not reject the null model, right: p >= 0.05, feedback: We hold back only when P is at least α.}
          - {id: p-null-true, text: The null model is true with probability P, feedback: "P assumes the null model, so it cannot be that model's probability."}
        hints:
          - Compare your P-value with α. Remember that P was worked out by assuming the null model.
          - We reject the null model if P is below α. Otherwise we do not reject it.
        explanation: Compare P = {{p | .2g}} with 0.05.

  - id: find-critical
    title: A critical value
    teaches: critical-value
    stories:
      - {counts: fruits per tree, kind: weather}
      - {counts: seedlings per plot, kind: soil}
    setup: |
      k0 <- sample(2:4, 1)
      k1 <- k0 + sample(1:6, 1)
      alpha <- sample(c(0.1, 0.05, 0.02, 0.01), 1)
    text: |
      A model for {{counts}} has {{k0}} parameters. With {{kind}} covariates added, it has {{k1}}. You will compare the two by a χ² test.
    parts:
      - id: border
        kind: number
        question: Above what value of G does the test reject at α = {{alpha | .2f}}?
        answer: qchisq(1 - alpha, k1 - k0)
        digits: 3
        wrong:
          - {id: crit-lower, value: "qchisq(alpha, k1 - k0)", feedback: That cuts off the lower tail. We reject for large G.}
          - {id: crit-975, value: "qchisq(1 - alpha / 2, k1 - k0)", feedback: That leaves half of α to the right. All of it lies in the upper tail.}
          - {id: df-total, value: "qchisq(1 - alpha, k1)", feedback: "The df is the number of added parameters, not the total."}
        hints:
          - The df is the number of parameters that were added. An area α lies to the right of the critical value.
          - Use `qchisq(area, df)`. It needs the area to the *left*, which is 1 − α.
        explanation: The df is {{k1}} − {{k0}} = {{k1 - k0}}, and `qchisq({{1 - alpha | .2f}}, {{k1 - k0}})` is {{answer}}.

  - id: many-tests
    title: Many tests
    teaches: twenty-tests
    stories:
      - {things: leaf traits}
      - {things: soil minerals}
    setup: |
      m <- sample(6:30, 1)
      alpha <- sample(c(0.02, 0.03, 0.05), 1)
    text: |
      A survey tests {{m}} {{things}} for a link with yield, each at α = {{alpha | .2f}}. Suppose that none has any link, and that the tests are independent.
    parts:
      - id: any
        kind: number
        question: What is the probability of at least one rejection?
        answer: 1 - (1 - alpha)^m
        digits: 2
        wrong:
          - {id: test-till-sig, value: alpha, feedback: That is the rate for a single test. Every further test is another chance.}
          - {id: complement, value: (1 - alpha)^m, feedback: That is the probability of no rejection at all.}
          - {id: add-alphas, value: m * alpha, feedback: That is the expected number of rejections. Start from the chance of none.}
        hints:
          - Start from the opposite event, that no test rejects. What is the probability that one test does not reject?
          - For independent tests, multiply those probabilities. Use `1 - (1 - a)^tests`, with α for `a` and the number of tests.
        explanation: The chance of none is {{1 - alpha | .2f}} to the power {{m}}. One minus that is {{answer | .2f}}.

  - id: aic-or-test
    title: AIC and the test
    teaches: aic-as-test
    stories:
      - {counts: galls per twig, cause: twig length}
      - {counts: visits per flower, cause: petal width}
    setup: |
      d <- data.frame(x = round(runif(40, 1, 9), 1))
      d$y <- rpois(40, exp(1.4 + 0.05 * d$x))
      fit0 <- glm(y ~ 1, family = poisson, data = d)
      fit1 <- glm(y ~ x, family = poisson, data = d)
    compute: G <- deviance(fit0) - deviance(fit1)
    require:
      - abs(G - 2) > 0.2 && abs(G - qchisq(0.95, 1)) > 0.4 && G < 7
    text: Simulated counts of {{counts}} are modelled with and without {{cause}} (x).
    show: anova(fit0, fit1, test = FALSE)
    parts:
      - id: verdicts
        kind: choice
        question: Which favours the larger model, AIC or the χ² test at α = 0.05?
        options:
          - {id: both, text: Both of them, right: "G > qchisq(0.95, 1)", feedback: "Both do when G is above the critical value, {{qchisq(0.95, 1)}}."}
          - {id: aic-only, text: AIC only, right: "G > 2 && G <= qchisq(0.95, 1)", feedback: "AIC alone does when G lies between 2 and {{qchisq(0.95, 1)}}."}
          - {id: neither, text: Neither of them, right: G <= 2, feedback: Neither does when G is below 2.}
          - {id: test-only, text: The χ² test only, feedback: "On 1 df the test's bar is the higher, so a G that clears it clears AIC's too."}
        hints:
          - Find G, the drop in deviance, in the second row of the table. The larger model has one more parameter.
          - AIC favours the larger model if G is above 2. The test does if G is above `qchisq(0.95, 1)`. Check each.
        explanation: G = {{G}} on 1 df. AIC's bar is 2, and the test's is {{qchisq(0.95, 1)}}.
