-- PostgreSQL's own account of who wrote to each room. A process is known by its connections' application_name. These rows
-- are committed with the writes that they describe, so a write that was rolled back leaves none.
create schema audit;
create table audit.holders (room text primary key, process text not null);
create table audit.writes (process text not null, holder text, target text not null, room text);

create function audit.note() returns trigger language plpgsql as $$
declare
  writer text := current_setting('application_name');
  written text;
begin
  if tg_table_name = 'rooms' then
    written := new.id;
    if tg_op = 'INSERT' or new.epoch <> old.epoch then
      insert into audit.holders values (written, writer) on conflict (room) do update set process = writer;
    elsif new.owner is null and new.revision = old.revision then
      -- Any process may revoke a lease.
      return null;
    end if;
  elsif tg_table_name = 'checkpoints' then
    written := new."roomId";
  elsif tg_table_name = 'inputChunks' then
    select id into written from rooms where "runId" = new."runId";
  else
    select id into written from rooms where "runId" = new.id;
    -- Its room has closed or gone on to another run, so nobody else can be playing it.
    if written is null then return null; end if;
  end if;
  insert into audit.writes values (writer, (select process from audit.holders where room = written), tg_table_name, written);
  return null;
end $$;

create trigger audit after insert or update on rooms for each row execute function audit.note();
create trigger audit after insert or update on checkpoints for each row execute function audit.note();
create trigger audit after insert on "inputChunks" for each row execute function audit.note();
create trigger audit after insert on runs for each row execute function audit.note();
