//! Text to statements.

pub struct Function<'a> {
    pub name: &'a str,
    pub parameters: Vec<&'a str>,
    pub body: Vec<Statement<'a>>,
}

pub enum Statement<'a> {
    Let(&'a str, Expression<'a>),
    Assign(&'a str, Expression<'a>),
    Evaluate(Expression<'a>),
    Return(Expression<'a>),
    While(Expression<'a>, Vec<Self>),
    If(Expression<'a>, Vec<Self>, Vec<Self>),
}

/// In postfix order.
pub type Expression<'a> = Vec<Term<'a>>;

pub enum Term<'a> {
    Number(i64),
    Variable(&'a str),
    /// The function, and how many arguments it is given.
    Call(&'a str, usize),
    Operator(&'a str),
}

/// From the loosest to the tightest.
const OPERATORS: [&[&str]; 7] =
    [&["==", "!=", "<", "<=", ">", ">="], &["|"], &["^"], &["&"], &["<<", ">>"], &["+", "-"], &["*", "/", "%"]];
const KEYWORDS: [&str; 6] = ["fn", "let", "return", "while", "if", "else"];
const MOST_NESTING: usize = 100;

pub fn parse(source: &str) -> Result<Vec<Function<'_>>, String> {
    let mut parser = Parser { tokens: tokens(source), next: 0, depth: 0 };
    let mut functions = Vec::new();
    while parser.next < parser.tokens.len() {
        parser.expect("fn")?;
        let name = parser.name()?;
        functions.push(Function { name, parameters: parser.list(Parser::name)?, body: parser.block()? });
    }
    Ok(functions)
}

/// Each token with its line.
fn tokens(source: &str) -> Vec<(&str, usize)> {
    let mut tokens = Vec::new();
    for (mut rest, line) in source.lines().zip(1..) {
        while let Some(first) = rest.trim_start().chars().next().filter(|first| *first != '#') {
            rest = rest.trim_start();
            let word = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(rest.len());
            let is_pair = rest.get(..2).is_some_and(|pair| OPERATORS.iter().any(|level| level.contains(&pair)));
            let (token, after) = rest.split_at(if is_pair { 2 } else { word.max(first.len_utf8()) });
            tokens.push((token, line));
            rest = after;
        }
    }
    tokens
}

struct Parser<'a> {
    tokens: Vec<(&'a str, usize)>,
    next: usize,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn peek(&self, ahead: usize) -> &'a str {
        self.tokens.get(self.next + ahead).map_or("", |(token, _)| token)
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.peek(0) == token;
        self.next += usize::from(found);
        found
    }

    fn expected<T>(&self, what: &str) -> Result<T, String> {
        Err(match self.tokens.get(self.next) {
            Some((token, line)) => format!("line {line}: expected {what}, not `{}`", token.escape_debug()),
            None => format!("expected {what} before the end"),
        })
    }

    fn expect(&mut self, token: &str) -> Result<(), String> {
        if self.eat(token) { Ok(()) } else { self.expected(&format!("`{token}`")) }
    }

    fn name(&mut self) -> Result<&'a str, String> {
        let name = self.peek(0);
        if !name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') || KEYWORDS.contains(&name) {
            return self.expected("a name");
        }
        self.next += 1;
        Ok(name)
    }

    fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T, String>) -> Result<T, String> {
        if self.depth == MOST_NESTING {
            return self.expected("less nesting");
        }
        self.depth += 1;
        let outcome = inner(self);
        self.depth -= 1;
        outcome
    }

    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T, String>) -> Result<Vec<T>, String> {
        self.expect("(")?;
        let mut items = Vec::new();
        while !self.eat(")") {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn block(&mut self) -> Result<Vec<Statement<'a>>, String> {
        self.expect("{")?;
        let mut statements = Vec::new();
        while !self.eat("}") {
            statements.push(self.nested(Self::statement)?);
        }
        Ok(statements)
    }

    fn statement(&mut self) -> Result<Statement<'a>, String> {
        if self.eat("while") {
            return Ok(Statement::While(self.expression()?, self.block()?));
        } else if self.eat("if") {
            let (condition, then) = (self.expression()?, self.block()?);
            return Ok(Statement::If(condition, then, if self.eat("else") { self.block()? } else { Vec::new() }));
        }
        let declares = self.eat("let");
        let statement = if declares || self.peek(1) == "=" {
            let name = self.name()?;
            self.expect("=")?;
            (if declares { Statement::Let } else { Statement::Assign })(name, self.expression()?)
        } else {
            (if self.eat("return") { Statement::Return } else { Statement::Evaluate })(self.expression()?)
        };
        self.expect(";").map(|()| statement)
    }

    fn expression(&mut self) -> Result<Expression<'a>, String> {
        let mut terms = Vec::new();
        self.binary(0, &mut terms).map(|()| terms)
    }

    fn binary(&mut self, level: usize, terms: &mut Expression<'a>) -> Result<(), String> {
        let Some(operators) = OPERATORS.get(level) else { return self.nested(|parser| parser.operand(terms)) };
        self.binary(level + 1, terms)?;
        while let Some(operator) = operators.iter().find(|operator| self.eat(operator)) {
            self.binary(level + 1, terms)?;
            terms.push(Term::Operator(operator));
        }
        Ok(())
    }

    fn operand(&mut self, terms: &mut Expression<'a>) -> Result<(), String> {
        let term = if self.eat("(") {
            self.binary(0, terms)?;
            return self.expect(")");
        } else if self.eat("-") {
            terms.push(Term::Number(0));
            self.binary(OPERATORS.len(), terms)?;
            Term::Operator("-")
        } else if self.peek(0).starts_with(|c: char| c.is_ascii_digit()) {
            let Ok(number) = self.peek(0).parse::<u64>() else { return self.expected("a decimal number of 64 bits") };
            self.next += 1;
            Term::Number(number.cast_signed())
        } else {
            let name = self.name().or_else(|_| self.expected("an expression"))?;
            match self.peek(0) {
                "(" => Term::Call(name, self.list(|parser| parser.binary(0, terms))?.len()),
                _ => Term::Variable(name),
            }
        };
        terms.push(term);
        Ok(())
    }
}
