-- Runs once on the tables of a build. With these indexes, a request reads only the rows that it returns.
create unique index records_by_key on records (record_key);
create index records_by_group on records (group_key);
create index records_by_id on records (source_system, source_id);
create index dependents_by_group on dependents (group_key);
create index census_by_key on census (record_key);
create index built_decisions_by_subject on built_decisions (subject, decision);
create unique index decision_ranks_by_decision on decision_ranks (decision);
create index campaigns_by_size on campaigns (member_count desc, name);

-- `sort_key` orders a tab and is stable across builds. `id` has the same order, and is the rowid of search_index.
create table queue (
    id integer primary key, tab, band, sort_key, left_key, right_key, score, evidence, random_key, is_open default 1
);

insert into queue (tab, band, sort_key, left_key, right_key, score, evidence, random_key)
select *, random() from (
    select
        get_tab_name(
            left_records.entity, left_records.source_system, right_records.entity, right_records.source_system
        ) as tab,
        band,
        printf(
            '%d%05d %s %s',
            case band when 'strong' then 1 when 'likely' then 2 when 'possible' then 3 else 4 end,
            10000 - round(10000 * coalesce(score, 0)), left_key, right_key
        ) as sort_key,
        left_key,
        coalesce(right_key, ''),
        score,
        evidence
    from proposals
    inner join records as left_records on proposals.left_key = left_records.record_key
    left join records as right_records on proposals.right_key = right_records.record_key
    where (right_key is null) = (right_records.record_key is null)
    union all
    -- Live records without a canonical_id sort first, because they need a decision.
    select
        'coverage', reason, printf('%d %s %s', not is_live or canonical_id is not null, reason, record_key),
        record_key, '', null, null
    from census inner join records using (record_key)
    order by tab, sort_key
);

drop table proposals;
create index queue_by_pair on queue (left_key, right_key);
create index queue_by_right_key on queue (right_key);
create index queue_by_sort_key on queue (tab, sort_key);
create index open_items_by_tab on queue (tab, id) where is_open;
create index open_items_by_band on queue (tab, band, id) where is_open;
create index open_items_by_random_key on queue (tab, band, random_key) where is_open;

create view record_texts as
select
    record_key,
    printf(
        '%s %s %s %s %s %s %s %s %s %s',
        name, domain, email, phone, street, city, postal_code, source_system, source_id, canonical_id
    ) as search_text
from records;

create virtual table search_index using fts5 (search_text, content = '', columnsize = 0);

insert into search_index (rowid, search_text)
select queue.id, printf('%s %s', left_texts.search_text, right_texts.search_text)
from queue
inner join record_texts as left_texts on queue.left_key = left_texts.record_key
left join record_texts as right_texts on queue.right_key = right_texts.record_key
order by queue.id;

insert into search_index (search_index) values ('optimize');
create virtual table search_vocabulary using fts5vocab (search_index, row);
create table search_terms (term primary key) without rowid;
insert into search_terms select term from search_vocabulary;

-- The decision with the highest precedence for each pair or record.
-- `state` is 'waiting', 'applied' or 'blocked', or 'void' for an undo that leaves nothing to apply.
create table effective_decisions (
    id integer primary key, left_key, right_key, tab, decision, decided_by, decided_at, state,
    previous_decision, previous_decided_by,
    unique (left_key, right_key)
);
create index decisions_by_right_key on effective_decisions (right_key);
create index decisions_by_time on effective_decisions (state, decided_at);
create index decisions_by_reviewer on effective_decisions (decided_by, tab, decided_at)
where decision not in ('undo', 'erase');

-- The staging table from which overlay.sql reads rows of the decisions file.
create table incoming_decisions (
    entity, left_system, left_id, left_account, left_environment, right_system, right_id, right_account,
    right_environment, decision, decided_by, decided_at
);

-- Triggers maintain these counts, so that no request scans a table: open items by tab and band,
-- and decisions by state and by batch.
create table counters (category, name, row_count, primary key (category, name)) without rowid;

insert into counters select tab, band, count(*) from queue group by tab, band;

create trigger after_item_update after update of is_open on queue when new.is_open != old.is_open
begin
    update counters set row_count = row_count + new.is_open - old.is_open where category = new.tab and name = new.band;
end;

create trigger after_decision_insert after insert on effective_decisions
begin
    insert into counters values ('state', new.state, 1), ('batch', new.decided_by || new.decided_at, 1)
    on conflict do update set row_count = row_count + 1;
    update queue set is_open = 0
    where
        new.state = 'waiting' and new.decision not in ('undo', 'unmerge')
        and left_key = new.left_key and right_key = new.right_key and +tab != 'coverage';
end;

create trigger after_decision_delete after delete on effective_decisions
begin
    update counters set row_count = row_count - 1 where category = 'state' and name = old.state;
    update counters set row_count = row_count - 1 where category = 'batch' and name = old.decided_by || old.decided_at;
    update queue set is_open = 1 where left_key = old.left_key and right_key = old.right_key;
end;

-- `insert or replace` fires after_decision_delete only if recursive_triggers is on.
pragma recursive_triggers = on;

create table applied_decisions as
select
    left_key,
    coalesce(right_key, '') as right_key,
    get_tab_name(
        left_records.entity, left_records.source_system, right_records.entity, right_records.source_system
    ) as tab,
    decision,
    decided_by,
    decided_at,
    case
        when decision = 'undo' then 'void'
        when
            decision = 'accept' and left_records.entity = right_records.entity
            and left_records.group_key != right_records.group_key
            then 'blocked'
        else 'applied'
    end as state
from built_decisions
inner join records as left_records on built_decisions.left_key = left_records.record_key
left join records as right_records on built_decisions.right_key = right_records.record_key
where error_code is null and precedence_rank = 1;

create unique index applied_decisions_by_pair on applied_decisions (left_key, right_key);
