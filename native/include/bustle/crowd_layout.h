/* The memory of a crowd, declared once: the Java constants are generated from this file.
 *
 * Every table is an array of 32-bit words, each an integer or a float. The ground plane is (x, z),
 * y is height, and "left" is the side on which a cross product in (x, z) is positive. */
#ifndef BUSTLE_CROWD_LAYOUT_H
#define BUSTLE_CROWD_LAYOUT_H

/* Kernels, in the order of a step. The range is of slots, unless it says otherwise. */
enum {
  CROWD_CELL_KEYS = 0,
  CROWD_CELL_SORT = 1, /* the range is of cells */
  CROWD_REORDER = 2,
  CROWD_WAYPOINTS = 3, /* returns how many agents are STATE_LOST */
  CROWD_NEIGHBOURS = 4,
  CROWD_AVOIDANCE = 5,
  CROWD_CONTACT_PUSH = 6,
  CROWD_WALLS = 7,
  CROWD_CONTACT_LIMIT = 8,
  CROWD_MOVEMENT = 9, /* returns how many arrivals are not yet STATE_REPORTED */
  CROWD_KERNELS = 10
};

/* A range of slots starts on a multiple of CROWD_ALIGN, the widest vector. From CROWD_REORDER on
 * it holds at most CROWD_BATCH slots. */
enum { CROWD_ALIGN = 16, CROWD_BATCH = 1024 };

/* The frame is an array of 64-bit words: each table's address and length, then the parameters, then
 * each shelf's address and length. A shelf is a table that holds the fields of some routes. */
enum {
  TABLE_AGENTS = 0,
  TABLE_CELLS = 1, /* the first slot of each cell, then the number of agents */
  TABLE_TRIANGLES = 2,
  TABLE_WIDTHS = 3,     /* for each half-edge, the largest diameter that may cross it */
  TABLE_WALL_CELLS = 4, /* 0, or the place in this table of a count followed by wall numbers */
  TABLE_WALLS = 5,
  TABLE_ROUTES = 6,
  TABLE_HABITS = 7, /* read only with FLAG_HABITS */
  TABLE_COUNT = 8
};
enum {
  FRAME_SHELVES = 16, /* how many there are: one or more */
  FRAME_STRIDE = 17,  /* words from one column of TABLE_AGENTS to the next */
  FRAME_HELD = 18,    /* slots in use before the sort, those of agents that have gone included */
  FRAME_BANK = 19,    /* the bank that the sort fills: 0 or 1 */
  FRAME_PHASE = 20,   /* the step's number modulo WAYPOINT_PERIOD */
  FRAME_FLAGS = 21,
  FRAME_CELL_MASK = 22, /* the number of cells, a power of two, less one */
  FRAME_CELL_ROW = 23,  /* cells from one row to the next */
  FRAME_WALL_COLUMNS = 24,
  FRAME_RANK_SHIFT = 25, /* added to every rank */
  FRAME_DT = 26,         /* this and the rest are the bits of floats */
  FRAME_MIN_X = 27,
  FRAME_MIN_Z = 28,
  FRAME_ROWS_PER_METRE = 29,
  FRAME_WALL_CELLS_PER_METRE = 30,
  FRAME_LARGEST_RADIUS = 31,
  FRAME_VISION_LENGTH = 32, /* this and the rest are the preset's, and Gait.java explains them */
  FRAME_VISION_GAP = 33,
  FRAME_CLOSING_PER_PACE = 34,
  FRAME_FOLLOWING_SLACK = 35,
  FRAME_WORDS = 36
};
enum {
  FLAG_SLOPED = 1,
  FLAG_LAYERED = 2,
  FLAG_PORTALS = 4,  /* waypoints lie on the next portal */
  FLAG_SLOTS = 8,    /* and AIM_LANE says where on it */
  FLAG_CORNERS = 16, /* lanes have no width */
  FLAG_HABITS = 32
};

/* A row of cells is as high as the farthest that any agent sees, and holds this many cells across
 * that distance. */
enum { CELLS_PER_REACH = 2, MARKS_PER_REACH = 64 };

/* Columns of TABLE_AGENTS, indexed by slot. The sort copies positions into SEEN, which neighbours
 * read while movement writes the new ones. */
enum {
  AGENT_X = 0,
  AGENT_Z = 1,
  AGENT_Y = 2,
  AGENT_SEEN_X = 3,
  AGENT_SEEN_Z = 4,
  AGENT_SEEN_Y = 5,
  AGENT_KEY = 6,
  AGENT_ORDER = 7,
  AGENT_INTENT = 8,
  AGENT_MARK = 9,    /* x and z in 16 bits each, which wrap round, for a rough test of nearness */
  AGENT_BODIES = 10, /* four columns' room, holding one BODY record for each slot */
  AGENT_AIMS = 14,   /* three columns' room, holding one AIM record for each id */
  AGENT_BANKS = 17
};

/* All that an agent asks of a neighbour, together so that one load fetches it. */
enum { BODY_X = 0, BODY_Z = 1, BODY_RADIUS = 2, BODY_INTENT = 3, BODY_WORDS = 4 };
enum { AIM_X = 0, AIM_Z = 1, AIM_LANE = 2, AIM_WORDS = 3 };

/* Two banks of these columns follow, and each sort copies one into the other. */
enum {
  BANK_HEADING_X = 0,
  BANK_HEADING_Z = 1,
  BANK_SPEED = 2,
  BANK_RADIUS = 3,
  BANK_TOP_SPEED = 4,
  BANK_WAYPOINT_X = 5,
  BANK_WAYPOINT_Z = 6,
  BANK_TRIANGLE = 7,
  BANK_STATE = 8,
  BANK_ID = 9,
  BANK_ROUTE = 10,
  BANK_COLUMNS = 11,
  AGENT_COLUMNS = AGENT_BANKS + 2 * BANK_COLUMNS
};

/* BANK_STATE: a mode, flags and two timers. */
enum {
  MODE_STILL = 0,
  MODE_WALKING = 1, /* along its route */
  MODE_CLOSING = 2, /* straight to its own spot at the goal */
  MODE_GONE = 3,
  MODE_MASK = 3,
  STATE_ARRIVED = 1 << 2,
  STATE_DUE = 1 << 3,     /* needs a new waypoint at the next step */
  STATE_LOST = 1 << 4,    /* stands where its route's search did not reach, or at a link */
  STATE_FINAL = 1 << 5,   /* the waypoint is its own spot */
  STATE_LEAVES = 1 << 6,  /* goes on arrival */
  STATE_PACKS = 1 << 7,   /* arrives by bumping into those of its group who have */
  STATE_BLOCKED = 1 << 8, /* the route ends short of the goal */
  STATE_RIGHT = 1 << 9,   /* the side on which it rounds immovable agents */
  STATE_LEAVER = 1 << 10, /* is set to leave, which it does not from a route that ends short */
  STATE_DRIVEN = 1 << 11, /* in MODE_STILL: the waypoint columns hold a velocity to walk at */
  STATE_STUCK_SHIFT = 12,
  STATE_DETOUR_SHIFT = 21, /* while it runs, the agent keeps its side and shoves those who stand */
  TIMER_FULL = 511,
  STATE_REPORTED = 1 << 30,        /* its arrival is known to Java */
  STATE_CROSSING = -0x7FFFFFFF - 1 /* on a link, where Java moves it */
};

/* A record of TABLE_HABITS, one for each id. All are floats, and a limit of 0 is none. */
enum { HABIT_PRIORITY = 0, HABIT_TURN_RATE = 1, HABIT_ACCELERATION = 2, HABIT_WORDS = 4 };

/* AGENT_INTENT, from the top: the direction to the waypoint as two signed 10-bit fractions, a rank
 * taken from the route's number, the top speed in quarters of an octave from 2^-7, and two flags.
 */
enum {
  INTENT_STILL = 1,
  INTENT_FIXED = 2,
  INTENT_SPEED = 63 << 2,
  INTENT_RANK = 15 << 8,
  INTENT_ONE = 511
};

/* A record of TABLE_TRIANGLES. Each edge is a, b and c, with ax + bz + c the distance inside it,
 * then the triangle across it or -1. The height is ax + bz + c likewise. */
enum { EDGE_NEXT = 3, EDGE_WORDS = 4, TRIANGLE_HEIGHT = 12, TRIANGLE_WORDS = 16 };

/* A record of TABLE_WALLS: one end, and the way to the other. */
enum { WALL_X = 0, WALL_Z = 1, WALL_DX = 2, WALL_DZ = 3, WALL_Y = 4, WALL_DY = 5, WALL_WORDS = 8 };

/* A record of TABLE_ROUTES. Places are on its shelf. */
enum {
  ROUTE_PAGES = 0,
  ROUTE_NODES = 1,
  ROUTE_CORNERS = 2, /* 0 for a goal point */
  ROUTE_SPREAD = 3,  /* the width that the group's lanes may take */
  ROUTE_MIN_X = 4,
  ROUTE_MIN_Z = 5,
  ROUTE_MAX_X = 6,
  ROUTE_MAX_Z = 7,
  ROUTE_MIN_Y = 8,
  ROUTE_MAX_Y = 9,
  ROUTE_OUTLINE = 10, /* x and z of each corner of a goal area, then the first again */
  ROUTE_GROUP = 11,
  ROUTE_SHELF = 12,
  ROUTE_ZONE = 13,      /* how near to a goal point agents make for their own spots */
  ROUTE_PACKS = 14,     /* STATE_PACKS or 0 */
  ROUTE_LAST_PAGE = 15, /* it is empty, and stands for all triangles made since the search */
  ROUTE_WORDS = 16
};

/* A field is the tree of shortest paths from wall corners to a goal. Its page table gives, relative
 * to itself, each page of triangles. A triangle has links to the left and right ends of the portal
 * by which to leave it: both 0 if it was not reached, and both to a root if it holds the goal. A
 * node has a link to the next corner, or 0 at a root. At a root where the way goes on by a link of
 * the level, it has the complement of that link's number. A parent's number is below its
 * children's. */
enum { PAGE_SHIFT = 5, PAGE_TRIANGLES = 1 << PAGE_SHIFT };
enum { NODE_X = 0, NODE_Z = 1, NODE_PARENT = 2, NODE_WORDS = 3 };

/* A link holds a node, the side on which it is passed, and q: the way is (q / 16)^2 metres wide. It
 * is 0 for an inner corner, which is clear of the walls, and LINK_OPEN for an end of a portal that
 * may be passed on either side. */
enum { LINK_NODE_SHIFT = 9, LINK_RIGHT = 1 << 8, LINK_WIDTH_MASK = 255, LINK_OPEN = 1 };

/* Columns of a thread's scratch, each CROWD_BATCH long and indexed from the start of the range. */
enum {
  SCRATCH_AHEAD = 0, /* the nearest agent in the vision box, or -1 */
  SCRATCH_STEP_X = 1,
  SCRATCH_STEP_Z = 2,
  SCRATCH_NOTES = 3,
  SCRATCH_CONTACTS = 4,
  SCRATCH_CONTACT_LIST = 5, /* LISTED_CONTACTS columns; a longer list is found again when needed */
  LISTED_CONTACTS = 8,
  SCRATCH_COLUMNS = SCRATCH_CONTACT_LIST + LISTED_CONTACTS
};
enum { NOTE_BUMPED = 1, NOTE_WALL_LEFT = 2, NOTE_WALL_RIGHT = 4, NOTE_STANDER = 8 };

#endif
