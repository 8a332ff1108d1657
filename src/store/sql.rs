//! Statements and rows that are the same on SQLite and PostgreSQL.

use std::borrow::Cow;
use std::fmt::Write;
use std::str::FromStr;
use std::sync::Arc;

use sqlx::postgres::{PgArguments, PgRow};
use sqlx::query::Query;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{Arguments, AssertSqlSafe, Decode, Postgres, Row as _, Sqlite, Type};

use super::StoreError;

/// Rows in one `INSERT`.
pub const ROWS_PER_STATEMENT: usize = 64;
/// PostgreSQL's text cannot hold NUL, so this noncharacter escapes it, and itself.
const ESCAPES: [(&str, &str); 2] = [("\u{ffff}", "\u{ffff}1"), ("\0", "\u{ffff}0")];

/// What a statement can be given.
pub enum Value<'a> {
    Integer(Option<i64>),
    Real(Option<f64>),
    Boolean(bool),
    Text(Option<Cow<'a, str>>),
    /// SQLite's driver takes this without a copy.
    Shared(Arc<str>),
    Bytes(&'a [u8]),
}

macro_rules! values_from {
    ($($type:ty => |$value:ident| $made:expr;)+) => {$(
        impl<'a> From<$type> for Value<'a> {
            fn from($value: $type) -> Self {
                $made
            }
        }
    )+};
}
values_from! {
    i64 => |it| Self::Integer(Some(it));
    u32 => |it| Self::Integer(Some(it.into()));
    Option<u32> => |it| Self::Integer(it.map(i64::from));
    f64 => |it| Self::Real(Some(it));
    Option<f64> => |it| Self::Real(it);
    bool => |it| Self::Boolean(it);
    &'a str => |it| Self::Text(Some(it.into()));
    Option<&'a str> => |it| Self::Text(it.map(Cow::from));
    String => |it| Self::Text(Some(it.into()));
    Option<String> => |it| Self::Text(it.map(Cow::from));
    &Arc<str> => |it| Self::Shared(it.clone());
    &'a [u8] => |it| Self::Bytes(it);
}

/// A statement. Its text is only ever made of literals, with `?` for each value.
///
/// In a transaction, `INSERT OR FAIL` spares SQLite the journal by which it could undo the one
/// statement.
pub struct Sql<'a> {
    text: String,
    values: Vec<Value<'a>>,
}

/// Makes an [`Sql`] of a literal and its values.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::sql::Sql::new($text, [$($value.into()),*])
    };
}
pub(super) use sql;

impl<'a> Sql<'a> {
    pub fn new(text: &'static str, values: impl IntoIterator<Item = Value<'a>>) -> Self {
        Self {
            text: text.to_owned(),
            values: values.into_iter().collect(),
        }
    }

    /// This statement, and then more of it.
    pub fn then(mut self, more: Self) -> Self {
        self.text += &more.text;
        self.values.extend(more.values);
        self
    }

    /// This statement, and then `(?, ?), (?, ?)`. There must be a row.
    pub fn rows<Row: IntoIterator<Item = Value<'a>>>(
        mut self,
        rows: impl IntoIterator<Item = Row>,
    ) -> Self {
        for row in rows {
            self.text.push('(');
            for value in row {
                self.text += "?,";
                self.values.push(value);
            }
            self.text.pop();
            self.text += "),";
        }
        self.text.pop();
        self
    }

    pub(super) fn for_sqlite(self) -> Query<'static, Sqlite, SqliteArguments> {
        let mut arguments = SqliteArguments::default();
        arguments.reserve(self.values.len(), 0);
        for value in self.values {
            // Encoding these types cannot fail.
            let _ = match value {
                Value::Integer(it) => arguments.add(it),
                Value::Real(it) => arguments.add(it),
                Value::Boolean(it) => arguments.add(it),
                Value::Text(Some(it)) => arguments.add(it.into_owned()),
                Value::Text(None) => arguments.add(None::<String>),
                Value::Shared(it) => arguments.add(it),
                Value::Bytes(it) => arguments.add(it),
            };
        }
        sqlx::query_with(AssertSqlSafe(self.text), arguments)
    }

    pub(super) fn for_postgres(self) -> Query<'static, Postgres, PgArguments> {
        let text = self.text.replacen("INSERT OR FAIL", "INSERT", 1);
        let mut parts = text.split('?');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for (number, part) in (1..).zip(parts) {
            // A string takes any write.
            let _ = write!(text, "${number}{part}");
        }
        let escape = |text: Cow<'_, str>| {
            (ESCAPES.iter()).fold(text.into_owned(), |text, (plain, escaped)| {
                text.replace(plain, escaped)
            })
        };
        let query = sqlx::query(AssertSqlSafe(text));
        self.values
            .into_iter()
            .fold(query, |query, value| match value {
                Value::Integer(it) => query.bind(it),
                Value::Real(it) => query.bind(it),
                Value::Boolean(it) => query.bind(it),
                Value::Text(it) => query.bind(it.map(escape)),
                Value::Shared(it) => query.bind(escape(Cow::Borrowed(&it))),
                Value::Bytes(it) => query.bind(it),
            })
    }
}

/// A row of a result.
pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

impl Row {
    /// A column that holds a number, a boolean or bytes.
    pub fn get<'r, T>(&'r self, column: &str) -> Result<T, StoreError>
    where
        T: Decode<'r, Sqlite> + Type<Sqlite> + Decode<'r, Postgres> + Type<Postgres>,
    {
        Ok(match self {
            Self::Sqlite(row) => row.try_get(column)?,
            Self::Postgres(row) => row.try_get(column)?,
        })
    }

    /// A whole number that must fit a narrower type.
    pub fn count<T: TryFrom<i64>>(&self, column: &str) -> Result<T, StoreError> {
        (self.optional_count(column)?).ok_or_else(|| StoreError::damaged(column))
    }

    pub fn optional_count<T: TryFrom<i64>>(&self, column: &str) -> Result<Option<T>, StoreError> {
        let narrow = |number: i64| number.try_into().map_err(|_| StoreError::damaged(column));
        self.get::<Option<i64>>(column)?.map(narrow).transpose()
    }

    pub fn text(&self, column: &str) -> Result<String, StoreError> {
        (self.optional_text(column)?).ok_or_else(|| StoreError::damaged(column))
    }

    pub fn optional_text(&self, column: &str) -> Result<Option<String>, StoreError> {
        let unescape = |text: String| match self {
            Self::Postgres(_) if text.contains(ESCAPES[0].0) => (ESCAPES.iter().rev())
                .fold(text, |text, (plain, escaped)| text.replace(escaped, plain)),
            _ => text,
        };
        Ok(self.get::<Option<String>>(column)?.map(unescape))
    }

    /// A column that holds the name of an enum's variant.
    pub fn named<T: FromStr<Err = String>>(&self, column: &str) -> Result<T, StoreError> {
        self.text(column)?.parse().map_err(StoreError::damaged)
    }
}
