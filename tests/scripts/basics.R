# This script calls everyday functions. tests/random_models.py stores what R prints for it.
x <- c(a = 1.5, b = NA, c = -20, d = 1e5)
x; x[-1]; x[c("d", "a")]; x > 0; rev(x); sort(x); order(x)
1:30 / 7
c(1e-10, 1); 100000; 123456; 1e5 + 1; 0.0001; 0.00001234; 1 / 3; 2^31; -2^2; 2^-1; 1e-300; 0 / 0; 1 / 0; NA + 1
5 %% 3; -5 %/% 3; 1:3 - 1L; !c(TRUE, NA); TRUE && NA; FALSE & NA; TRUE | NA; !1 == 2
seq(0, 1, 0.25); seq(2, 11, length = 4); seq(5); seq(10, 1, by = -3); seq_len(0); rep(1:2, c(2, 3)); rep(c("a", "b"), each = 2, times = 2)
round(c(0.15, 2.5, 1234.567), 1); signif(123456, 2); log(8, 2); choose(9, 2); factorial(6)
sum(1:10); mean(c(1, NA), na.rm = TRUE); var(1:10); sd(1:10); median(1:4); range(x); range(x, na.rm = TRUE); cumsum(1:4)
quantile(c(1, 5, 2, 8, 13), c(0.025, 0.5, 0.95)); cor(1:4, c(2, 3, 7, 8))
summary(c(7.2e-8, 0.0888, 0.475, 1.339, 19.87)); summary(c(1, 2, NA, 40)); summary(c(TRUE, FALSE, TRUE))
f <- factor(c("b", "A", NA, "a", "b")); f; levels(f); table(f); as.integer(f); summary(f); relevel(f, "b")
cut(c(1, 5, 9), c(0, 3, 10)); cut(1:4, 2)
cat("P =", 0.033621234, 1e5, 100000L, TRUE, "\n"); cat(1:3, sep = ", "); cat("\n"); cat("a", "b", sep = "\n")
sprintf("%5.2f|%d|%s|%e|%%", pi, 3, c("a", "b"), 12345.678); paste("a", 1:2, sep = "-", collapse = "+"); paste0("x", 0.1 + 0.2)
format(1234567.891, big.mark = ","); format(2, nsmall = 2); format(c(1, 10.5)); nchar("seed"); toupper("a"); gsub(",", "", "1,200")
d <- data.frame(y = c(6L, 12L, 4L, 9L), x = c(8.31, 9.44, 10.5, NA), f = c("C", "C", "T", "T"))
d; d[d$y > 5, ]; d[2, "x"]; d[, 1]; d[order(-d$y), c("f", "y")]; d[0, ]; dim(d); names(d)
str(d); summary(d); summary(data.frame(g = factor(c("u", "v", "u")), ok = c(TRUE, NA, FALSE)))
subset(d, f == "T", select = -f); na.omit(d); with(d, tapply(y, f, mean)); aggregate(cbind(y, x) ~ f, d, sum)
d$z <- d$y * 2; d$x[is.na(d$x)] <- 0; d[1, "f"] <- "T"; names(d)[1] <- "seeds"; d
table(d$f, d$seeds > 5); with(d, table(f, big = seeds > 5)); prop.table(table(d$f)); as.data.frame(table(f = d$f))
transform(d, w = z / seeds); rbind(d, d); cbind(d, k = 1); colMeans(d[, c("x", "z")]); colSums(is.na(d))
expand.grid(a = 1:2, b = c("u", "v")); unique(d$f); ifelse(d$z > 10, "hi", "lo"); which(d$z > 10); which.max(x)
m <- matrix(c(2, 1, 1, 3.5), 2); m; t(m) %*% m; solve(m); diag(m); apply(m, 1, sum); m[1, ]; cbind(a = 1:2, b = c(0.5, 10)); rbind(u = 1:2, v = 3:4)
matrix(c("a", "bb", "ccc", "d"), 2)
list(a = 1, b = list(c = "u", 2)); unlist(list(a = 1, b = 2:3)); NULL; character <- 1; letters
sapply(1:3, function(i) i^2); sapply(c(a = 1, b = 2), function(v) c(lo = v - 1, hi = v + 1)); sapply(d, class)
fib <- function(n, base = 2) { if (n < base) return(n)
  fib(n - 1) +
    fib(n - 2) }
fib(10)
total <- 0; for (i in 1:10) { if (i %% 2 == 0) next else if (i > 7) break; total <- total + i }; total
while (total > 3) total <- total / 2
total
v <- numeric(2); v[4] <- 1; v; 3 -> w; w; c(1, "a", TRUE); 1:3 |> sum()
dpois(6, 7.83); dpois(0:2, 2, log = TRUE); ppois(3, 2, lower.tail = FALSE); qpois(c(0.025, 0.975), 7.83)
dbinom(0, 9, 0.3056); pbinom(0:9, 9, 0.3); qbinom(c(0, 0.025, 0.975, 1), 1000, 0.034); dnbinom(3, size = 4, mu = 7.83)
pchisq(4.5139, 1, lower.tail = FALSE); pchisq(500, 1, lower.tail = FALSE); qchisq(0.95, 1:3); dchisq(c(0, 4.5139), 1)
pnorm(-1.96); qnorm(0.975, 10, 2); dnorm(1); plogis(-2.22); qlogis(0.098); dlogis(1); pt(-2, 10); qt(0.975, 10); dt(1, 5)
pf(11.05, 3, 45, lower.tail = FALSE); qf(0.95, 1, 98); df(1, 3, 9); qbeta(c(0.025, 0.975), 1, 10); dbeta(c(0, 0.1), 1, 10)
pgamma(2, 3, rate = 2); qgamma(0.5, 3, scale = 2); dexp(1, 2); punif(0.3); .Machine$double.eps
pmax(c(0.2, NA), 0, na.rm = TRUE); as.vector(scale(1:3, center = 2.5, scale = 2)); pchisq(3.84, 1, FALSE); pnorm(-3, log.p = TRUE)
g <- gl(2, 2, labels = c("lo", "hi")); g; g[1, drop = TRUE]; c(g, "a"); interaction(g, c("u", "v", "u", "v")); levels(g) <- c("a", NA); g
table(g, useNA = "ifany"); rank(c(2, NA, 1, NA)); cumsum(c(1, NA, 2)); cut(c(1, 5), c(0, 3, 6), labels = FALSE); seq(along = 4:6)
apply(cbind(a = 1:3, b = 4:6), 2, quantile, 0.5); sort(c("+N", "-N", "5-10", "<5", ">5", "b", "A"))
fact <- function(k) ifelse(k <= 1, 1, k * fact(k - 1)); fact(4); cor(c(1, 2, 4, NA), 1:4, use = "complete.obs")
e <- data.frame(y = c(1, 0, NA), k = c("a", "a", "b")); e$size[e$y > 0] <- "big"; e[e == 0] <- NA; e; e[, "size"] <- NULL; e[is.na(e)] <- 5; e
aggregate(e$y, by = list(e$k), FUN = mean); xtabs(y ~ k, e); as.data.frame(matrix(1:4, 2)); data.frame(p = list(a = 1, b = 2))
