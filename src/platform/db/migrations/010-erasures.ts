// A row has no foreign key, since it outlasts its server until the organiser has been told.
export const erasures = `
create table erasures (
  guild_id text not null primary key,
  erased integer not null,
  reply text,
  due_at bigint not null,
  failures integer not null
)`;
