export const pastSolves = `
create table past_solves (
  guild_id text not null,
  user_id text not null,
  date text not null,
  primary key (guild_id, user_id, date),
  foreign key (guild_id, user_id) references members on delete cascade
)`;
