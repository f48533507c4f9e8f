// A group starts with no past rules, so the weeks before the upgrade keep the rules that it had then.
export const groupRecord = `
create table past_rules (
  guild_id text not null references servers on delete cascade,
  until text not null,
  goal integer not null,
  fine integer not null,
  catchup integer not null,
  primary key (guild_id, until)
);
create table late_answers (
  guild_id text not null,
  user_id text not null,
  date text not null,
  primary key (guild_id, user_id, date),
  foreign key (guild_id, user_id) references members on delete cascade
);
create index late_answers_by_date on late_answers (guild_id, date);
create table entries (
  guild_id text not null,
  id text not null,
  user_id text not null,
  date text not null,
  kind text not null,
  amount bigint not null,
  note text,
  primary key (guild_id, id),
  foreign key (guild_id, user_id) references members on delete cascade
);
create index entries_by_member on entries (guild_id, user_id);
create index entries_by_date on entries (guild_id, date);
create table holidays (
  guild_id text not null references servers on delete cascade,
  first_date text not null,
  until text,
  primary key (guild_id, first_date)
);
create table dated_quiz_counts (
  guild_id text not null,
  user_id text not null,
  date text not null,
  played integer not null,
  primary key (guild_id, user_id, date),
  foreign key (guild_id, user_id) references members on delete cascade
);
insert into dated_quiz_counts (guild_id, user_id, date, played) select guild_id, user_id, '', played from quiz_counts;
drop table quiz_counts;
alter table dated_quiz_counts rename to quiz_counts;
alter table study_groups add column catchup integer not null default 0;
alter table roster add column open_date text;
alter table challenges add column optional integer not null default 0;
alter table challenges add column cancelled integer not null default 0;
alter table challenges add column corrected integer not null default 0;
alter table results add column as_typed integer not null default 0`;
