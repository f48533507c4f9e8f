export const fileQuizzes = `
alter table quizzes add column from_file integer not null default 0;
create table quiz_authors (
  quiz_id text not null primary key references quizzes on delete cascade,
  guild_id text not null,
  user_id text not null,
  foreign key (guild_id, user_id) references members on delete cascade
);
create index quiz_authors_by_member on quiz_authors (guild_id, user_id)`;
